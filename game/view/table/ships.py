"""Ships, their trails, the three arrows of a turn, and the ghosts of the turns to come."""

import cmath

from game.content.designs import designs
from game.content.theme import theme
from game.plotting.arranging import Handle
from game.plotting.moves import LEFT, Move, Ship
from game.sim.hull import hull_of
from game.view import strokes
from game.view.ink import Colour, Spot, faded
from game.view.table import marks, wording
from game.view.table.sight import FLEET, Part, Sight
from game.view.viewport import Viewport

COUNTER = 9  # px in radius
SHIP_SCALES = 0.05, 0.16  # px/m at 1080p, at which the art draws a ship about 22 and 40 px long
SHIP_INCH = 130  # m of that art to an inch, between those: a ship must not hide its own counter
CROWDED_TRAIL = 6  # turns of trail for each other ship of a fleet


def keep_labels_off(sight: Sight) -> None:
    for ship in sight.table.ships:
        sight.reserve(ship.at, ship.at, 32)
    for slot, index in enumerate(sight.forecast.ghosted):
        places = [table.ships[slot].at for table in sight.forecast.ahead]
        sight.add_track([sight.spot(place) for place in (sight.table.ships[index].at, *places)])
        for place in places:
            sight.reserve(place, place, 14)
    if plotted := sight.forecast.plotted:
        move = plotted[1]
        sight.reserve(move.steered, move.steered, 2 * COUNTER)
        for tail, head in ((move.start, move.end), (move.coasted, move.steered), (move.steered, move.end)):
            sight.reserve(tail, head, 4)


def draw_trails(sight: Sight) -> None:
    ships = sight.table.ships
    for index, ship in enumerate(ships):
        chosen = index == sight.forecast.chosen
        trail = ship.trail if chosen or len(ships) <= FLEET else ship.trail[-CROWDED_TRAIL:]
        spots = [sight.spot(place) for place in (*trail, ship.at)]
        sight.add_track(spots)
        for age, (end, start) in enumerate(zip(spots[::-1], spots[-2::-1], strict=False)):
            colour = faded(theme().text, max(0.3, (0.7 if chosen else 0.5) - 0.02 * age))
            strokes.line(sight.ink.surface, colour, start, end)
            marks.dot(sight.ink, colour, start, 3)


def draw_ghosts(sight: Sight) -> None:
    """The first is where this turn ends."""
    forecast = sight.forecast
    for slot, index in enumerate(forecast.ghosted):
        before, met = sight.table.ships[index], sight.table.progress.met
        base = theme().own if index == forecast.chosen else theme().dim
        for count, table in enumerate(forecast.ahead):
            if before.fate:
                break
            ship, colour = table.ships[slot], faded(base, 1 - 0.04 * count)
            spot, away = sight.spot(ship.at), marks.beside(before.at, ship.at)
            if count:
                marks.dashed(sight.ink, faded(colour, 0.8), sight.spot(before.at), spot)
            if ship.fate:
                _draw_loss(sight, spot, f"{'leaves' if ship.fate == LEFT else 'crashes'} on turn {table.turns}", away)
            elif slot == 0 and table.progress.met > met:
                _draw_ghost(sight, ship, theme().good, filled=True)
                sight.label(
                    f"{'finishes' if table.solved else 'goal'} on turn {table.turns}", spot, away, theme().good, 14
                )
            else:
                if count:
                    _draw_ghost(sight, ship, colour)
                sight.label(str(table.turns), spot, away, colour, 11, sides=2)
            before, met = ship, table.progress.met


def _draw_ghost(sight: Sight, ship: Ship, colour: Colour, filled: bool = False) -> None:
    way = cmath.rect(1, cmath.phase(ship.vector))
    if sight.ink.bounds.collidepoint(spot := sight.spot(ship.at)):
        strokes.outline(
            sight.ink.surface, colour, spot, strokes.arrowhead(sight.ink.px(10), way.real, -way.imag), filled
        )


def _draw_loss(sight: Sight, spot: Spot, text: str, away: Spot) -> None:
    if sight.ink.bounds.collidepoint(spot):
        strokes.cross(sight.ink.surface, theme().danger, spot, sight.ink.px(7))
        sight.label(text, spot, away, theme().danger, 20)


def draw_plots(sight: Sight) -> None:
    ink = sight.ink
    for index, (ship, move) in enumerate(zip(sight.table.ships, sight.forecast.moves, strict=True)):
        if index != sight.forecast.chosen and not ship.fate and not sight.table.over:
            colour = faded(theme().danger if move.fate else theme().dim, 0.8)
            marks.arrow(ink, colour, sight.spot(ship.at), sight.spot(move.stop), 2)
            if not sight.table.tasks:
                marks.dot(ink, faded(theme().plan, 0.7), sight.spot(move.steered), COUNTER - 3, 1)
    if plotted := sight.forecast.plotted:
        _draw_plot(sight, *plotted)


def _draw_plot(sight: Sight, ship: Ship, move: Move) -> None:
    """While a turn is stepped through, each arrow waits for its part, and the counter goes with them."""
    ink, colours, reached = sight.ink, theme(), sight.part or Part.MOVE
    start, coasted, steered, end = map(sight.spot, move[:4])
    counter = end if sight.part >= Part.GRAVITY else steered
    marks.dashed(ink, colours.dim, start, coasted)
    marks.dot(ink, colours.dim, coasted, 2.5)
    if ship.thrust:
        marks.ring(sight, faded(colours.plan, 0.75), move.coasted, ship.thrust)
    marks.dot(ink, faded(colours.plan, 0.3), counter, COUNTER)
    arrows = [(colours.plan, move.coasted, move.steered, "burn")]
    if reached >= Part.GRAVITY:
        arrows.append((colours.dust, move.steered, move.end, "gravity"))
    if reached == Part.MOVE:
        arrows.append((colours.danger if move.fate else colours.own, move.start, move.end, "move"))
    middle = sum(move[:4]) / 4
    for colour, tail, head, name in reversed(arrows):
        marks.arrow(ink, colour, sight.spot(tail), sight.spot(head))
        if head != tail:
            x, y = marks.beside(tail, head)
            side = -1 if ((middle - tail) / (head - tail)).imag > 0 else 1  # outside the figure that the arrows make
            text = f"{name} {wording.inches(abs(head - tail))}"
            sight.label(text, sight.spot((tail + head) / 2), (side * x, side * y), colour, 13)
    marks.dot(ink, colours.plan, counter, COUNTER, 2)


def draw_ships(sight: Sight, glide: float, seconds: float) -> None:
    """`glide` is how far along their moves they are drawn, from 0 to 1."""
    ink, view = sight.ink, sight.view
    least, most = (scale * view.height / 1080 for scale in SHIP_SCALES)
    art = Viewport(0.0, 0.0, min(max(view.scale / SHIP_INCH, least), most), view.width, view.height)
    for ship, move in zip(sight.table.ships, sight.forecast.moves, strict=True):
        spot = sight.spot(ship.at + glide * (move.stop - ship.at))
        if ship.fate:
            _draw_loss(sight, spot, f"{ship.name} {ship.fate}", (0, -1))
            continue
        design = designs().get(ship.design) or designs()["cutter"]  # a saved board may outlive a mod
        pose = *art.to_space(*spot), cmath.phase(ship.burn or move.end - move.start)
        drive, health = abs(ship.burn) / (ship.thrust or 1) * (glide > 0), (1.0,) * len(design.sections)
        sight.scene.ships.draw(
            ink.surface, art, design, hull_of(design).centre, *pose, drive, (0, 0), 0, health, seconds
        )
        if len(sight.table.ships) > 1:
            sight.label(ship.name, spot, (-ship.vector.real, ship.vector.imag or 1), theme().text, 24)


def draw_handle(sight: Sight, handle: Handle) -> None:
    """Corners round what is being arranged, and a grip on the end of each vector."""
    for ship in sight.table.ships:
        if sight.ink.bounds.collidepoint(end := sight.spot(ship.at + ship.vector)):
            marks.dashed(sight.ink, theme().target, sight.spot(ship.at), end)
            strokes.outline(sight.ink.surface, theme().target, end, strokes.diamond(sight.ink.px(7)), filled=True)
    ink, (x, y) = sight.ink, sight.spot(handle.place(sight.table))
    radius = sight.table.worlds[handle.number].radius * sight.view.scale if handle.kind == "world" else 0.0
    size, arm = radius + ink.px(26 if handle.kind == "ship" else 15), ink.px(9)
    for across in (-1, 1):
        for down in (-1, 1):
            corner = x + across * size, y + down * size
            marks.bar(ink, theme().target, corner, (corner[0] - across * arm, corner[1]), 2)
            marks.bar(ink, theme().target, corner, (corner[0], corner[1] - down * arm), 2)
