"""The panels in the corners: objective, flight, ship and target."""

import math

import pygame
from pygame import Rect, Surface

from game.content.actions import Meter
from game.content.designs import Design
from game.content.theme import theme
from game.play.targets import Target, describe
from game.sim.bodies import Motion
from game.sim.ships import Ship
from game.sim.units import DT
from game.view import words
from game.view.hud.frame import Frame
from game.view.hud.sheet import Sheet
from game.view.hud.weapons import add_weapons
from game.view.ink import Style, faded, mix, mono_font, painted

SIDE_WIDTH = 350  # px
MOST_OBJECTIVES = 3  # listed under the one that leads


def objective_panel(frame: Frame) -> Sheet | None:
    script, colours = frame.flight.script, theme()
    # A script that names its objectives says for itself who is left, and may be keeping a foe a secret.
    state, foes = script.state, 0 if script.objectives else frame.flight.foes_left
    others = [objective for objective in script.open if objective.id != state.leading and not frame.flight.outcome]
    if not (state.objective or state.hint or state.meters or others or foes):
        return None
    sheet = Sheet(frame.ink, 410)
    sheet.caption(frame.flight.scenario.name, colours.goal)
    if state.objective:
        sheet.paragraph(state.objective, Style.LEAD, colours.text)
    if foes:
        sheet.figure("Foes left", str(foes), colours.danger)
    for meter in state.meters:
        _add_meter(sheet, meter, state.variables.get(meter.variable, 0.0))
    if state.hint and frame.cockpit.prompts:
        sheet.gap(4)
        sheet.paragraph(state.hint, Style.BODY, mix(colours.dim, colours.text, 0.5))
    for objective in others[-MOST_OBJECTIVES:]:
        sheet.gap(6)
        sheet.paragraph(f"{'Optional' if objective.optional else 'Also'}: {objective.text}", Style.BODY, colours.dim)
    return sheet


def _add_meter(sheet: Sheet, meter: Meter, value: float) -> None:
    if meter.unit is None:
        sheet.meter(meter.label, value / meter.full, theme().goal)
        return
    ink = sheet.ink
    sheet.figure(meter.label, f"{max(value, 0):,.0f} {meter.unit}", theme().goal)
    sheet.add(
        ink.px(11), lambda row: ink.bar(Rect(row.topleft, (row.width, ink.px(6))), value / meter.full, theme().goal)
    )


def flight_panel(frame: Frame, ship: Ship) -> Sheet:
    ink, colours, body = frame.ink, theme(), ship.body
    sheet, well = Sheet(ink, 310), frame.flight.sim.owner_of(ship.row)

    def dial(row: Rect) -> None:
        figure = ink.text(f"{ship.motion.speed:,.1f}", row.midleft, Style.DIAL, colours.text, "midleft")
        ink.text("m/s", (figure.right + ink.px(8), row.bottom - ink.px(7)), Style.FIGURE, colours.dim, "bottomleft")

    sheet.caption("Flight", colours.own)
    sheet.add(ink.px(54), dial)
    sheet.figure("Well", well.name if well else "none", None if well else colours.dim)
    sheet.figure("Pull", words.pull(math.hypot(body["gx"], body["gy"])), None if well else colours.dim)
    if len(frame.flight.crews) > 1 or frame.flight.raids:
        lit = frame.flight.crews.sensors.is_lit(ship)
        sheet.figure(
            "Seen from", words.distance(frame.flight.crews.sensors.sight_of(ship)), colours.goal if lit else None
        )
    sheet.figure("Δv used", f"{ship.delta_v:,.0f} m/s")
    sheet.meter("Drive", ship.command.throttle, colours.own)
    return sheet


def ship_panel(frame: Frame, ship: Ship) -> Sheet:
    sheet, colours = Sheet(frame.ink, 250), theme()
    sheet.caption(ship.design.name, colours.own)
    _add_schematic(sheet, ship, 90, None)
    if ship.cargo:
        sheet.meter("Hold", ship.cargo / ship.hull.capacity, colours.goal)
    if crew := frame.flight.crew:
        add_weapons(sheet, crew)
    return sheet


def _add_schematic(sheet: Sheet, ship: Ship, height: float, chosen: int | None) -> None:
    ink = sheet.ink
    health = tuple(math.ceil(left * 5) / 5 for left in ship.health)
    schematic = _schematic(ship.design, health, chosen, sheet.inner, ink.px(height))
    sheet.add(schematic.height + ink.px(10), lambda row: ink.place(schematic, row.center, "center"))
    sheet.meter("Hull", ship.integrity, theme().good if ship.integrity > 0.7 else theme().danger)


@painted(4)
def _schematic(design: Design, health: tuple[float, ...], chosen: int | None, width: int, height: int) -> Surface:
    """Each section filled as far as it is sound; drives, RCS, weapons and the controller carry their initial."""
    columns, rows, colours = max(map(len, design.grid)), len(design.grid), theme()
    size = max(2, min(width // columns, height // rows))
    image = Surface((columns * size, rows * size), pygame.SRCALPHA)
    for number, (section, left) in enumerate(zip(design.sections, health, strict=True)):
        cell = Rect(section.column * size, (rows - 1 - section.row) * size, size, size).inflate(-size // 8, -size // 8)
        colour = colours.good if left > 0.8 else colours.goal if left > 0.35 else colours.danger
        sound = round(cell.height * left)
        image.fill(faded(colour, 0.25), (cell.x, cell.bottom - sound, cell.width, sound))
        edge = colours.text if number == chosen else faded(colour, 0.8 if left else 0.3)
        pygame.draw.rect(image, edge, cell, 3 if number == chosen else 1, border_radius=size // 8)
        if section.kind.role != "hull" and left and size >= 10:
            letter = mono_font(size * 3 // 4).render(section.kind.role[0].upper(), True, colour)
            image.blit(letter, letter.get_rect(center=cell.center))
    return image


def target_panel(frame: Frame, target: Target, place: Motion) -> Sheet:
    sheet, colours = Sheet(frame.ink, SIDE_WIDTH), theme()
    name, kind, radius = describe(frame.flight.sim, target)
    heading = name if kind.lower() in name.lower() else f"{name}  ·  {kind}"
    fits = frame.ink.font(Style.CAPTION).size(heading.upper())[0] <= sheet.inner
    for line in [heading] if fits else [name, kind]:
        sheet.caption(line, colours.danger if target in frame.flight.spotted else colours.target)
    if (ship := frame.flight.player) is None:
        return sheet
    apart = place.relative_to(ship.motion)
    far = math.hypot(apart.x, apart.y)
    closing = -(apart.x * apart.vx + apart.y * apart.vy) / max(far, 1e-6)
    sheet.figure(
        "To surface" if radius and frame.flight.sim.find_well(str(target)) else "Range",
        words.distance(max(0.0, far - radius)),
    )
    sheet.figure("Closing" if closing > -0.05 else "Opening", words.speed(abs(closing)))
    _add_forecast(frame, sheet, target, far, radius)
    if (other := frame.flight.sim.ships.get(str(target))) and other.faction and (crew := frame.flight.crew):
        section = crew.gunnery.section if crew.gunnery.lock == target else None
        _add_schematic(sheet, other, 76, section)
        if ship.hull.is_armed:
            part = "hull" if section is None else other.hull.sections[section].kind.name.lower()
            sheet.figure("Lock", part if crew.gunnery.lock == target else "none")
    return sheet


def _add_forecast(frame: Frame, sheet: Sheet, target: Target, far: float, radius: float) -> None:
    route, approach, plan = frame.foresight.route, frame.foresight.approach, frame.flight.plan
    if plan and plan.verb == "stop":
        return  # it hovers, so where it would coast to means nothing
    if route and route.arrives and plan and plan.leads_to(target):
        sheet.figure(
            "Autopilot done", "in " + words.countdown(route.seconds_to(len(route.track), frame.flight.sim.tick))
        )
    elif (path := frame.foresight.path) and path.strikes and path.strikes.id == target and not route:
        sheet.figure("Impact", f"in {words.countdown(path.seconds)}", theme().danger)
    elif approach and not route:
        steady = approach.seconds < 1 or far - radius - approach.gap < max(1.0, 0.005 * far)
        nearest = f"{words.distance(approach.gap)} in {words.countdown(approach.seconds)}"
        sheet.figure("Closest", "now" if steady else nearest)


def node_panel(frame: Frame) -> Sheet | None:
    burn, node, tick = frame.foresight.burn, frame.cockpit.node, frame.flight.sim.tick
    if burn is None:
        return None
    sheet, course = Sheet(frame.ink, SIDE_WIDTH), burn[0]
    start, end = int(course["burn_from"]), int(course["burn_until"])
    left = max(0, end - max(start, tick)) * DT
    sheet.caption("Planned burn" if node else "Flying the burn", theme().plan)
    sheet.figure("Δv", words.speed(math.hypot(course["burn_x"], course["burn_y"]) * left))
    sheet.figure("Starts", "in " + words.countdown((start - tick) * DT) if start > tick else "now")
    sheet.figure("Lasts", f"{left:.1f} s")
    if (planned := frame.foresight.planned) and planned.strikes:
        sheet.figure("This burn hits", planned.strikes.name, theme().danger)
    if node:
        sheet.gap(4)
        hint = "Drag the node or a handle. Or {arrows} shape the burn, and {lower} {raise} move it, finely with {fine}."
        sheet.paragraph(hint, Style.BODY, theme().dim)
    return sheet
