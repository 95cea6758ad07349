"""The screen that plays a recording back."""

from functools import partial
from time import perf_counter

import pygame
from pygame import Event, Surface

from game.play.playback import Playback
from game.sim.units import DT, ticks_in
from game.ui.controls import pressed_action
from game.ui.screen import Shell
from game.ui.watching import Watching
from game.view import words
from game.view.hud.frame import Chip
from game.view.hud.hints import verb_chips
from game.view.hud.timeline import Timeline
from game.view.hud.zones import draw_zones
from game.view.ink import Ink
from game.view.star_map import StarMap

SKIP = ticks_in(10)
SEEK_BUDGET = 0.03  # s of ticks a frame: getting there soon matters more than a smooth picture on the way


class Replaying(Watching):
    def __init__(self, shell: Shell, playback: Playback) -> None:
        super().__init__(shell, playback.flight)
        self.playback, self.cockpit.prompts = playback, False
        self._timeline: Timeline | None = None  # as it was last drawn
        self._lock: str | None = None
        self._held = False  # the timeline is, by the mouse
        self._wanted: int | None = None  # the tick to seek, once a frame however often the mouse moves
        self.actions |= {
            "rewind": partial(self._skip, -SKIP),
            "skip": partial(self._skip, SKIP),
            "retry": partial(self._skip, -playback.recording.ticks),
            "menu": shell.pop,
        }

    def handle(self, event: Event) -> None:
        line, left = self._timeline, getattr(event, "button", None) == pygame.BUTTON_LEFT
        if line and left:
            self._held = event.type == pygame.MOUSEBUTTONDOWN and line.covers(event.pos)
        if line and self._held and hasattr(event, "pos"):
            self.controls.cursor, self._wanted = event.pos, self._tick_at(line.share_at(event.pos))
        elif (action := pressed_action(event, "replay")) and not (self.view.map and event.way):  # arrows pan the map
            self.act(action)
        else:
            super().handle(event)

    def cover(self) -> None:
        super().cover()
        self._held = False

    def interrupt(self) -> None:
        super().interrupt()
        self._held = False

    def update(self, dt: float) -> None:
        playback, deadline = self.playback, perf_counter() + SEEK_BUDGET
        if self._wanted is not None:
            playback.seek(self._wanted)
            self._wanted = None
        while playback.seeking and perf_counter() < deadline:
            playback.step()
        self._keep_up()
        if not (playback.seeking or self._held):
            super().update(dt)

    def tick(self) -> None:
        if not (self.playback.finished or self.playback.seeking):
            self.playback.step()
            self._keep_up()
            self.hear()
            self._follow_lock()

    def show_hints(self) -> None:
        playback, cockpit = self.playback, self.cockpit
        state = "Seeking" if playback.seeking else "The end" if playback.finished else self.pace.status
        parts = [f"REPLAY {_clock(playback.tick)} of {_clock(playback.recording.ticks)}", state]
        if playback.diverged_at is not None:
            parts.append(f"differs from the original since {_clock(playback.diverged_at)}")
        cockpit.status = " · ".join(filter(None, parts))
        cockpit.chips = [chip for chip in verb_chips(self.flight, cockpit) if chip.lit]
        cockpit.context_chips = [Chip("rewind", "10 s back"), Chip("skip", "10 s on"), *self.view_chips()]
        cockpit.minor_chips = [Chip("retry", "from the start"), *self.time_chips(), Chip("menu", "leave")]

    def click_chip(self, chip: Chip) -> None:
        if chip not in self.cockpit.chips:  # those only show what was being flown
            super().click_chip(chip)

    def draw(self, surface: Surface, dt: float) -> None:
        super().draw(surface, dt)
        self._timeline = line = Timeline(Ink(surface))
        line.draw(self._share_of(self.flight.sim.tick), self._share_of(self.playback.tick))
        if self._held or (any(self.controls.cursor) and line.covers(self.controls.cursor)):
            share = line.share_at(self.controls.cursor)
            line.draw_tip(share, _clock(self._tick_at(share)))

    def _follow_lock(self) -> None:
        """What the pilot locked is selected, so that the camera frames it as it did then."""
        if (crew := self.flight.crew) and crew.gunnery.lock != self._lock:
            self.cockpit.target = self._lock = crew.gunnery.lock

    def _skip(self, ticks: int) -> None:
        self._wanted = (self.playback.tick if self._wanted is None else self._wanted) + ticks
        self.shell.speaker.play("ui_move")

    def _tick_at(self, share: float) -> int:
        return self.playback.first + round(share * (self.playback.recording.ticks - self.playback.first))

    def _share_of(self, tick: int) -> float:
        return (tick - self.playback.first) / max(self.playback.recording.ticks - self.playback.first, 1)

    def _keep_up(self) -> None:
        """A playback that has jumped has a new flight, which is looked at as the old one was."""
        if self.playback.flight is self.flight:
            return
        was = self.view
        self.watch(self.playback.flight)
        view, cockpit = self.view, self.cockpit
        view.camera.chosen = was.camera.chosen
        cockpit.prompts, cockpit.target, cockpit.inspecting = False, was.cockpit.target, was.cockpit.inspecting
        cockpit.overlays += [draw_zones] * (draw_zones in was.cockpit.overlays)
        if was.map:
            view.map = StarMap(self.flight)
            view.map.middle, view.map.half = was.map.middle, was.map.half


def _clock(tick: int) -> str:
    return words.clock(tick * DT)
