"""Lays the HUD out and draws it, from the guides in space up to the panels."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.content.theme import theme
from game.pilot.gunnery import incoming_at
from game.play.flight import Flight
from game.sim.wells import Well
from game.view import words
from game.view.hud import guides, panels
from game.view.hud.areas import draw_area
from game.view.hud.chips import draw_chip, key_bar
from game.view.hud.comms import comms_panel
from game.view.hud.frame import MARGIN, Chip, Frame
from game.view.hud.inspection import add_inspection
from game.view.hud.markers import draw_markers
from game.view.hud.node import draw_node, label_node
from game.view.hud.notices import Notice, Notices
from game.view.hud.panel_cache import Panel, PanelCache
from game.view.hud.paths import draw_paths
from game.view.hud.radar import radar_panel
from game.view.hud.sheet import Sheet
from game.view.hud.weapons import draw_aim, mark_torpedoes
from game.view.ink import Spot, Style

WARN_SECONDS = 20.0  # before an impact that the banner comes up; until then the path alone shows it


class Hud:
    """One frame's HUD. It is laid out first, so that labels in space can keep clear of the panels."""

    def __init__(self, frame: Frame, notices: Notices, subject: Well | None, cache: PanelCache) -> None:
        self._frame, self._subject = frame, subject
        ink, cockpit = frame.ink, frame.cockpit
        room = ink.bounds.inflate(-2 * ink.px(MARGIN), -2 * ink.px(MARGIN))
        self._panels = _panels(frame, room, cache)
        self._banners = list(_banners(frame, room, notices))
        middle = room.inflate(-2 * ink.px(325), 0).move(0, ink.px(8))
        self.chips = key_bar(ink, cockpit, middle)
        foot = room.centerx, min((rect.top for _, rect in self.chips), default=room.bottom) - ink.px(12)
        head = max((rect.bottom for _, rect in self._banners), default=0) + ink.px(6)
        places = frame.eye, frame.where(cockpit.target), frame.where(frame.flight.script.marker)
        sights = [frame.spot(place) for place in places if place]
        comms = partial(comms_panel, ink, frame.flight, cockpit.comms, head, foot, sights)
        self._solid = [panel.rect for panel in self._panels]  # a click goes through comms, which come and go
        self._panels += filter(None, [cache.get("comms", 2, comms)])
        frame.panels += [panel.rect for panel in self._panels] + [rect.inflate(20, 20) for _, rect in self.chips]
        frame.taken += frame.panels + [rect for _, rect in self._banners]

    def chip_at(self, spot: Spot) -> Chip | None:
        return next((chip for chip, rect in self.chips if rect.collidepoint(spot)), None)

    def covers(self, spot: Spot) -> bool:
        near_chips = (rect.inflate(rect.height, rect.height) for _, rect in self.chips)
        return any(rect.collidepoint(spot) for rect in (*self._solid, *near_chips))

    def draw_in_space(self) -> None:
        frame = self._frame
        if (ship := frame.flight.player) and (place := frame.where(ship.id)):
            size = frame.scene.ships.length_px(frame.view, ship.design)
            frame.taken.append(Rect(0, 0, size, size).move_to(center=frame.spot(place)))
        for overlay in (draw_area, *frame.cockpit.overlays):
            overlay(frame)
        if frame.on_map:
            draw_markers(frame)
            draw_paths(frame)
            return
        guides.draw_guides(frame, self._subject)
        label_node(frame)
        if not frame.in_a_storm:
            guides.draw_spoke(frame)
        if crew := frame.flight.crew:
            draw_aim(frame, crew)
            mark_torpedoes(frame, crew)
        draw_markers(frame)
        draw_paths(frame)
        draw_node(frame)
        guides.label_guides(frame, self._subject)

    def draw_panels(self) -> None:
        frame, ink = self._frame, self._frame.ink
        for panel in self._panels:
            panel.draw(ink.surface)
        for chip, rect in self.chips:
            draw_chip(ink, chip, rect, minor=chip not in frame.cockpit.chips)
        for notice, rect in self._banners:
            ink.panel(rect, notice.colour if notice.colour == theme().danger else None)
            ink.place(
                ink.paragraph(notice.text, Style.BODY, notice.colour, _banner_width(frame)), rect.center, "center"
            )


def _panels(frame: Frame, room: Rect, cache: PanelCache) -> list[Panel]:
    cockpit, ship, gap = frame.cockpit, frame.flight.player, frame.ink.px(10)
    cache.begin(
        (frame.ink.bounds.size, cockpit.target, cockpit.inspecting, cockpit.node, ship, frame.on_map), cockpit.hurried
    )

    def target() -> Sheet | None:
        if ship is None or cockpit.target is None or (place := frame.where(cockpit.target)) is None:
            return None
        sheet = panels.target_panel(frame, cockpit.target, place)
        if cockpit.inspecting and (well := frame.flight.sim.find_well(str(cockpit.target))):
            add_inspection(frame, sheet, well)
        return sheet.place(room.topright, "topright")

    def stacked(brief: Callable[[Frame], Sheet | None], top: int) -> Sheet | None:
        sheet = brief(frame)
        return sheet.place((room.left, top), "topleft") if sheet else None

    def radar() -> Sheet | None:
        if corner is None or frame.on_map:
            return None
        sheet = radar_panel(frame, *frame.eye[:2]).place((room.right, corner.rect.top - gap), "bottomright")
        return None if right and sheet.rect.top < right.rect.bottom else sheet

    right = cache.get("target", 1, target)
    shown, top = [right], room.top
    briefs: list[Callable[[Frame], Sheet | None]] = [*cockpit.briefs, panels.objective_panel, panels.node_panel]
    for number, brief in enumerate(briefs):
        if panel := cache.get(f"brief {number}", 0, partial(stacked, brief, top)):
            shown, top = [*shown, panel], panel.rect.bottom + gap
    if ship:
        corner = cache.get("ship", 2, lambda: panels.ship_panel(frame, ship).place(room.bottomright, "bottomright"))
        flight = cache.get("flight", 0, lambda: panels.flight_panel(frame, ship).place(room.bottomleft, "bottomleft"))
        shown += [corner, flight, cache.get("radar", 3, radar)]
    return list(filter(None, shown))


def _banner_width(frame: Frame) -> int:
    return max(frame.ink.px(200), frame.ink.bounds.width - 2 * frame.ink.px(470))


def _banners(frame: Frame, room: Rect, notices: Notices) -> Iterator[tuple[Notice, Rect]]:
    ink, top = frame.ink, room.top
    status = [Notice(frame.cockpit.status, theme().text)] if frame.cockpit.status else []
    for notice in (*_alarms(frame), *status, *notices.showing):
        rect = ink.paragraph(notice.text, Style.BODY, notice.colour, _banner_width(frame)).get_rect()
        rect = rect.inflate(ink.px(32), ink.px(12)).move_to(midtop=(room.centerx, top))
        top = rect.bottom + ink.px(6)
        yield notice, rect


def _alarms(frame: Frame) -> Iterator[Notice]:
    flight, threat, path = frame.flight, frame.foresight.threat, frame.foresight.path
    if flight.player and (torpedoes := incoming_at(flight.sim, flight.player)):
        count = f"{len(torpedoes)} TORPEDOES, first" if len(torpedoes) > 1 else "TORPEDO"
        yield Notice(f"{count} impact in {words.countdown(torpedoes[0].seconds)}", theme().danger)
    if flight.autopilot and flight.plan:
        if flight.autopilot.doomed:
            yield Notice("IMPACT cannot be avoided. Braking.", theme().danger)
    elif threat and path and threat.seconds < WARN_SECONDS:
        world = path.strikes is not None and path.strikes.id == threat.thing
        if threat.harmful:
            remedy = _way_out(flight, world, path.well_at(0) is not None)
            text = f"IMPACT with {flight.name_of(threat.thing)} in {words.countdown(threat.seconds)}. Press {remedy}"
            yield Notice(text, theme().danger)


def _way_out(flight: Flight, hits_world: bool, in_well: bool) -> str:
    """The keys that avert an impact. They agree with a hint that has sent the player there."""
    if not in_well:
        return "{stop}" if hits_world else "{port} or {starboard} to slide clear"
    if not hits_world:
        return "{orbit}, which dodges"
    hint = flight.script.hint or ""
    if flight.player_id in flight.sim.tethers and "{tether}" in hint and "{orbit}" in hint:
        return "{tether}, then {orbit}"
    return "{land} or {stop}" if "{land}" in hint else "{orbit} or {stop}"
