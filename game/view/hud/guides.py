"""The circles round a well: its reach, the trusted band, the ORBIT ring with its spoke, and debris rings."""

import math

import pygame

from game.content.theme import theme
from game.sim.wells import Well
from game.view import strokes, words
from game.view.hud.frame import Frame
from game.view.ink import Colour, faded

MAX_REACHES = 12  # drawn at once; a crowd of them is only clutter
SPOKE_STEP = 12  # px between the marks that keep labels off the spoke: less than a line of text
LABEL_ROOM = 220  # px that a circle's name keeps from another world, which it would seem to be the name of
LABELLED = 110  # px of radius below which a circle gets no label


def draw_guides(frame: Frame, subject: Well | None) -> None:
    """`subject` is the well whose band matters now."""
    view, surface, colours = frame.view, frame.ink.surface, theme()
    for well in frame.flight.sim.wells.reaching(view.x, view.y, view.radius)[:MAX_REACHES]:
        if not well.anchor or well == subject:
            strokes.circle(surface, view, well.x, well.y, well.reach, faded(colours.faint, 0.75), dash=26)
    if subject and _shows_band(frame, subject):
        for radius in subject.band:
            strokes.circle(surface, view, subject.x, subject.y, radius, faded(colours.own, 0.36), dash=13)
    plan = frame.flight.plan
    if plan and plan.well:
        strokes.circle(surface, view, plan.well.x, plan.well.y, plan.ring, faded(colours.own, 0.7))


def _in_a_fight(frame: Frame) -> bool:
    """The band and the circles' names are then only clutter."""
    return frame.in_a_storm or (frame.flight.plan is not None and frame.flight.plan.verb == "attack")


def _shows_band(frame: Frame, well: Well) -> bool:
    return well.band[0] < well.band[1] and not _in_a_fight(frame) and frame.cockpit.shows_band


def draw_spoke(frame: Frame) -> None:
    flight = frame.flight
    plan = flight.plan
    ship = frame.where(flight.player_id)
    if not (ship and flight.player) or flight.sim.is_moored(flight.player.id):
        return
    well = plan.well if plan and plan.well and plan.verb == "orbit" else flight.sim.owner_of(flight.player.row)
    if well is None or not (r := math.hypot(ship.x - well.x, ship.y - well.y)):
        return
    surface, colour = frame.ink.surface, theme().own if plan and plan.well else theme().dim
    (x, y), ux, uy = frame.spot(ship), (well.x - ship.x) / r, (ship.y - well.y) / r
    pixels, clear = r * frame.view.scale, 0.7 * frame.scene.ships.length_px(frame.view, flight.player.design)
    if pixels < 2 * clear:
        return
    shown = min(pixels, 2 * frame.view.radius * frame.view.scale)
    strokes.line(surface, faded(colour, 0.75), (x + ux * clear, y + uy * clear), (x + ux * shown, y + uy * shown))
    if shown == pixels:
        pygame.draw.aacircle(surface, colour, frame.spot((well.x, well.y)), frame.ink.px(4), 1)
    along = max(min((r - well.solid_radius) * frame.view.scale * 0.55, frame.ink.px(130)), clear + frame.ink.px(30))
    text = f"r {words.distance(r)}" + ("" if well.anchor else f"\nalt {words.distance(r - well.radius)}")
    frame.label(text, (x + ux * along, y + uy * along), (-uy, ux), colour, gap=8)
    for step in range(round(clear), round(min(shown, frame.view.height)), SPOKE_STEP):
        frame.taken.append(pygame.Rect(x + ux * step - 2, y + uy * step - 2, 4, 4))


def label_guides(frame: Frame, subject: Well | None) -> None:
    colours = theme()
    plan = frame.flight.plan
    if plan and plan.well:
        _label_circle(frame, plan.well, plan.ring, f"ORBIT r {words.distance(plan.ring)}", colours.own, 100, -1)
    if subject is None or _in_a_fight(frame):
        return
    _label_circle(
        frame,
        subject,
        subject.reach,
        f"{subject.name[:20]} pulls to {words.distance(subject.reach)}",
        colours.dim,
        8,
        1,
    )
    if _shows_band(frame, subject):
        _label_circle(frame, subject, subject.band[1], "orbit band", faded(colours.own, 0.62), 165, -1)
    debris = (ring for ring, well in frame.flight.rings if well == subject and ring not in frame.flight.dust)
    if outer := max((ring.outer for ring in debris), default=0.0):
        _label_circle(frame, subject, outer + 30, "DEBRIS RING", colours.dust, -22, 1)


def _label_circle(
    frame: Frame, well: Well, radius: float, text: str, colour: Colour, degrees: float, side: int
) -> None:
    """At a set bearing if that is in view, or else where the circle passes nearest the middle of the screen."""
    view = frame.view
    if radius * view.scale < frame.ink.px(LABELLED):
        return
    nearest = math.atan2(view.y - well.y, view.x - well.x) + 0.3 * view.height / (radius * view.scale)
    for bearing in (*(math.radians(degrees + turn) for turn in (0, 50, 170)), nearest):
        cos, sin = math.cos(bearing), math.sin(bearing)
        spot = frame.spot((well.x + radius * cos, well.y + radius * sin))
        others = (disc for disc in frame.discs() if disc[0] != frame.spot((well.x, well.y)))
        clear = all(math.dist(spot, middle) > size + frame.ink.px(LABEL_ROOM) for middle, size in others)
        if clear and frame.label(text, spot, (side * cos, -side * sin), colour, sides=1):
            return
