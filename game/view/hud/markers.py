"""Brackets and names on things in view, and pointers to those that are not."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game.content.theme import theme
from game.play.targets import Target, describe
from game.sim import kinds
from game.sim.bodies import Motion
from game.sim.ships import Ship
from game.view import strokes, words
from game.view.hud.frame import Frame
from game.view.icons import icon
from game.view.ink import Colour, Spot, faded
from game.view.symbols import ship_colour
from game.view.ties import Place, load_shifts

POINTED_WORLDS = 3  # the nearest get a pointer, whether selected or not
POINTER_RANGE = 30_000.0  # m
NAMED_SHIPS = 5  # the nearest get a name
NAMED_PROBES, DRAWN_PROBES = 3, 30  # in view; more would be a swarm
WRECK_RANGE = 9000.0  # m within which a station or an unpiloted hull gets one
HULL_ROOM = 0.6  # of a small ship's length, that labels keep off
POINTER = 12  # px
FARTHER = 0, 30, 60  # px more from the objective at which its name is tried, to clear a small area round it
EDGE = 22  # px in from the edge of the screen
SLIDE = 12  # px that a pointer moves inward at a time, until it is clear of the panels
MOST_SLIDE = 0.45  # of the way out from the middle: any nearer and it would seem to mark something there


class Pointer(NamedTuple):
    room: pygame.Rect
    way: Spot  # outward
    clear: bool  # of panels and labels


def draw_markers(frame: Frame) -> None:
    flight, sim = frame.flight, frame.flight.sim
    marks, shifts = _marks(frame), {} if frame.on_map else load_shifts(frame.view, sim, frame.scene.ships, frame.blend)
    for ship in () if frame.on_map else filter(None, (sim.ships.get(str(thing)) for thing in marks)):
        size = frame.scene.ships.length_px(frame.view, ship.design) * HULL_ROOM
        if ship.faction and size < frame.ink.px(60) and (place := frame.where(ship.id)):
            frame.taken.append(pygame.Rect(0, 0, size, size).move_to(center=frame.spot(place)))
    for target, colour in marks.items():
        if target is not None and target != flight.player_id and (place := frame.where(target)):
            frame.named.add(target)
            _mark(frame, target, place, colour, shifts.get(str(target), (0.0, 0.0)))
    if flight.player and sim.ordnance:
        rows = sim.bodies.rows
        own = ((rows["kind"] == kinds.PROBE) & (rows["team"] == flight.player.team)).nonzero()[0]
        mark_probes(frame, [("probe", place) for row in own if (place := frame.where(sim.bodies.ids[row]))])


def _marks(frame: Frame) -> dict[Target | None, Colour]:
    """What is worth a name, in the order in which each gets room for it."""
    flight, colours, target = frame.flight, theme(), frame.cockpit.target
    marks: dict[Target | None, Colour] = {target: colours.danger if target in flight.spotted else colours.target}
    marks[flight.script.marker] = colours.goal
    for meter in flight.script.state.meters:
        marks.setdefault(meter.of, colours.text)
    beacons = (beacon for beacon in flight.sim.beacons if beacon not in flight.script.state.towns)
    for thing in (*beacons, *(() if frame.on_map else _nearest_worlds(frame))):
        marks.setdefault(thing, colours.dim)
    for ship in () if frame.on_map or frame.in_a_storm else _nearest_ships(frame):
        marks.setdefault(ship.id, ship_colour(flight, ship))
    return marks


def _nearest_worlds(frame: Frame) -> list[str]:
    x, y, *_ = frame.eye
    worlds = (well for well in frame.flight.sim.wells.reaching(x, y, POINTER_RANGE) if not well.anchor)
    return [well.id for well in sorted(worlds, key=lambda well: math.hypot(well.x - x, well.y - y))[:POINTED_WORLDS]]


def _nearest_ships(frame: Frame) -> list[Ship]:
    seen = (ship for ship in frame.flight.sim.ships.values() if ship.faction and frame.flight.shows(ship.id))
    gaps = {ship: math.dist(ship.motion[:2], frame.eye[:2]) for ship in seen}
    notable = (ship for ship, gap in gaps.items() if (ship.piloted and not ship.is_station) or gap < WRECK_RANGE)
    return sorted(notable, key=lambda ship: (ship.is_station, gaps[ship]))[:NAMED_SHIPS]


def mark_probes(frame: Frame, probes: Sequence[tuple[str, Motion]]) -> None:
    """A probe is too small to see, so it has a symbol at any zoom."""
    ink, colour = frame.ink, theme().own
    seen = [(name, probe) for name, probe in probes if frame.view.shows(probe.x, probe.y)]
    for name, probe in seen[:DRAWN_PROBES]:
        (x, y), tail = frame.spot(probe), ink.px(26) / max(probe.speed, 1.0)
        strokes.line(ink.surface, faded(colour, 0.45), (x, y), (x - probe.vx * tail, y + probe.vy * tail))
        ink.place(icon(ink, "probe", colour, 16), (x, y), "center")
        if len(seen) <= NAMED_PROBES:
            frame.label(name, (x, y), (0, -1), colour, 12)


def _mark(frame: Frame, target: Target, place: Motion, colour: Colour, shift: Place) -> None:
    ink, view, sim = frame.ink, frame.view, frame.flight.sim
    name, _, radius = describe(sim, target)
    selected, ship = target == frame.cockpit.target, sim.ships.get(str(target))
    gap = words.roughly(max(0.0, math.dist(place[:2], frame.eye[:2]) - radius))
    size = max(
        radius * view.scale,
        frame.scene.ships.length_px(view, ship.design) / 2 if ship and ship.faction and not frame.on_map else ink.px(7),
    )
    spot = frame.spot((place.x + shift[0], place.y + shift[1]))
    hidden = (
        size < ink.px(60) and view.shows(place.x, place.y) and any(panel.collidepoint(spot) for panel in frame.panels)
    )
    if hidden or not view.shows(place.x, place.y, size / 2 / view.scale):
        wanted = selected or colour == theme().goal or target in frame.flight.script.charges
        if not ship or (colour != theme().dim and (not ship.is_station or wanted)):
            _point_at(frame, target, spot, f"{name}\n{gap}", colour)
        return
    if not radius or (ship and not frame.flight.shows(ship.id)):
        strokes.outline(ink.surface, colour, spot, strokes.diamond(size))
        pygame.draw.aacircle(ink.surface, colour, spot, 2)
    if selected and size < ink.bounds.height / 2:
        _bracket(frame, spot, size + ink.px(7), colour if colour == theme().danger else theme().target)
    owner = frame.flight.player and sim.owner_of(frame.flight.player.row)
    text = name if owner and owner.id == target else f"{name}  {gap}"
    if colour == theme().danger and not selected:
        strokes.outline(ink.surface, colour, spot, strokes.diamond(size + ink.px(9)))
    gaps = (size / ink.scale + 12 + more for more in (FARTHER if colour == theme().goal else FARTHER[:1]))
    if label := next(filter(None, (frame.label(text, spot, (0, 1), colour, gap) for gap in gaps)), None):
        frame.links.append((label, target))


def _bracket(frame: Frame, spot: Spot, size: float, colour: Colour) -> None:
    arm = min(size / 2, frame.ink.px(14))
    for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        x, y = spot[0] + dx * size, spot[1] + dy * size
        pygame.draw.lines(frame.ink.surface, colour, False, [(x - dx * arm, y), (x, y), (x, y - dy * arm)], 2)


def pointer_toward(frame: Frame, spot: Spot) -> Pointer:
    """As near to the edge of the screen as there is room."""
    ink = frame.ink
    (cx, cy), size = ink.bounds.center, ink.px(POINTER)
    length = math.hypot(spot[0] - cx, spot[1] - cy) or 1.0
    ux, uy = (spot[0] - cx) / length, (spot[1] - cy) / length
    out = min(length, 1 / max(abs(ux) / (cx - ink.px(EDGE)), abs(uy) / (cy - ink.px(EDGE)), 1e-9))
    room = pygame.Rect(0, 0, 3 * size, 3 * size)
    for far in range(round(out), round(out * MOST_SLIDE) - 1, -SLIDE):
        room.center = round(cx + ux * far), round(cy + uy * far)
        if room.collidelist(frame.taken) < 0:
            return Pointer(room, (ux, uy), True)
    return Pointer(room, (ux, uy), False)


def _point_at(frame: Frame, target: Target, spot: Spot, text: str, colour: Colour) -> None:
    room, (ux, uy), clear = pointer_toward(frame, spot)
    if clear or target in (frame.cockpit.target, frame.flight.script.marker):
        arrow = strokes.arrowhead(frame.ink.px(POINTER), ux, uy)
        strokes.outline(frame.ink.surface, colour, room.center, arrow, filled=True)
        label = frame.label(text, room.center, (-ux, -uy), colour, gap=18)
        frame.links.append((room.union(label or room), target))
        frame.taken.append(room)
