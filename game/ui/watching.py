"""What flying and replaying share: looking at a flight, and the pace at which it runs."""

from collections.abc import Callable

import pygame
from pygame import Event, Surface

from game.content.theme import theme
from game.play import targets
from game.play.flight import Flight
from game.ui.commands import CommandList
from game.ui.controls import Controls, nav_of, pressed_action
from game.ui.devices import PRESSED
from game.ui.help import Help
from game.ui.map_input import MapInput
from game.ui.pace import Pace
from game.ui.screen import Screen, Shell
from game.view import audio
from game.view.flight_view import FlightView
from game.view.hud.frame import Chip
from game.view.hud.zones import draw_zones
from game.view.star_map import StarMap

WHEEL_ZOOM = 1.25  # times, a notch
KEY_ZOOM = 6.0  # times, a second held
ALARM = 8.0  # s before an impact that the alarm sounds
CLICK_SLACK = 22  # px
STAY_PAUSED = "pause", "node"  # as first presses: the one then resumes by itself, and the other is for planning


class Watching(Screen):
    def __init__(self, shell: Shell, flight: Flight) -> None:
        super().__init__(shell)
        self.pace, self.controls = Pace(), Controls(shell.devices)
        self.watch(flight)
        self.actions: dict[str, Callable[[], object]] = {
            "pause": self._toggle_pause,
            "slower": lambda: self.shift_warp(-1),
            "faster": lambda: self.shift_warp(1),
            "zoom_in": lambda: self._zoom(WHEEL_ZOOM),
            "zoom_out": lambda: self._zoom(1 / WHEEL_ZOOM),
            "frame": self._reset_view,
            "map": self._toggle_map,
            "target": self._cycle,
            "inspect": self.inspect,
            "zones": self._toggle_zones,
            "help": lambda: shell.push(Help(shell)),
            "commands": lambda: shell.push(CommandList(shell, self.actions, self.act)),
        }

    def watch(self, flight: Flight) -> None:
        self.flight, self.view = flight, FlightView(flight, self.shell.scene)
        self.cockpit, self._map_input = self.view.cockpit, MapInput(self.view, self.controls)
        self.cockpit.overlays.append(self._map_input.draw_sight)

    def tick(self) -> None:
        raise NotImplementedError

    def show_hints(self) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> None:
        if self.pace.waiting and event.type in (PRESSED, pygame.MOUSEBUTTONDOWN):
            self.pace.waiting, self.pace.paused = False, pressed_action(event) in STAY_PAUSED
        if self.controls.handle(event):
            if self.view.map and event.type == pygame.MOUSEBUTTONDOWN:
                self.select(event.pos)
        elif spot := self._map_input.handle(event):
            self.click(spot)
        elif event.type == pygame.MOUSEWHEEL:
            self._zoom(WHEEL_ZOOM ** max(-10, min(event.y, 10)), self.controls.cursor)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and (hud := self.view.hud):
            if chip := hud.chip_at(event.pos):
                self.click_chip(chip)
            elif not hud.covers(event.pos):
                (self._map_input.press if self.view.map else self.click)(event.pos)
        elif self.view.map and self.view.frame and self.view.map.middle and nav_of(event) == "confirm":
            self.click(self.view.frame.ink.bounds.center)
        elif action := "menu" if self.view.map and nav_of(event) == "back" else pressed_action(event):
            self.act(action)

    def act(self, action: str) -> None:
        if action == "menu" and self.view.map:
            self._toggle_map()
        elif action in self.actions:
            self.actions[action]()

    def update(self, dt: float) -> None:
        if zoom := self.controls.holds("zoom_in") - self.controls.holds("zoom_out"):
            self._zoom(KEY_ZOOM ** (zoom * dt))
        self._map_input.update(dt)
        self.pace.run(dt, self.tick)
        settings, self.shell.tension = self.shell.settings, float(bool(self.flight.spotted))
        self.view.camera.shakes = settings.shake and not settings.reduced_motion
        if not self.pace.paused:
            threat = self.view.foresight.threat
            audio.hum(self.shell.speaker, self.flight, bool(threat and threat.seconds < ALARM and threat.harmful))

    def hear(self) -> None:
        """Call after every tick."""
        self.view.hear()
        audio.play_events(self.shell.speaker, self.flight, self.view.eye)

    def draw(self, surface: Surface, dt: float) -> None:
        self.show_hints()
        self.cockpit.hurried = self.pace.hurried or self.shell.saver.busy
        self.view.draw(surface, self.pace.blend, dt)

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        self.view.draw(surface, self.pace.blend, dt, hud=False)

    def cover(self) -> None:
        self.controls.release_all()

    def wait_for_player(self) -> None:
        self.pace.paused = self.pace.waiting = True

    def interrupt(self) -> None:
        self.controls.release_all()
        self.pace.paused = True

    def shift_warp(self, steps: int) -> None:
        self.pace.shift(steps)
        self.shell.speaker.play("warp_up" if steps > 0 else "warp_down")

    def click_chip(self, chip: Chip) -> None:
        self.act(chip.action)

    def click(self, spot: tuple[int, int]) -> None:
        self.select(spot)

    def select(self, spot: tuple[int, int]) -> None:
        """Selects what is under the cursor, or else that point. A second click on it lets it go."""
        if (frame := self.view.frame) is None:
            return
        point, slack = frame.view.to_space(*spot), frame.ink.px(CLICK_SLACK) / frame.view.scale
        thing, before = targets.pick(self.flight, *point, slack, rocks=not self.view.map), self.cockpit.target
        if link := next((target for rect, target in frame.links if rect.collidepoint(spot)), None):
            self.cockpit.target = link
            return
        same_point = isinstance(before, tuple) and abs(before[0] - point[0]) + abs(before[1] - point[1]) < slack
        nothing = same_point if thing is None else thing == self.flight.player_id
        self.cockpit.target = None if nothing else thing or point

    def inspect(self) -> None:
        """Opens or closes the panel of the selected world, or else of the one in view."""
        sim, cockpit = self.flight.sim, self.cockpit
        selected = sim.find_well(str(cockpit.target))
        well = selected or self.view.subject or sim.wells.named(self.flight.script.marker or "")
        if well is None:
            self.view.notices.post("Click a world, or press {target}, to choose one to inspect", theme().goal)
            return
        cockpit.target, cockpit.inspecting = well.id, not (cockpit.inspecting and selected)

    def time_chips(self) -> list[Chip]:
        """Their labels keep their length, so that they do not move under the cursor."""
        return [
            Chip("map", "map", self.view.map is not None),
            Chip("slower", "slower"),
            Chip("faster", "faster", self.pace.warp > 1),
            Chip("pause", "pause", self.pace.paused),
        ]

    def view_chips(self) -> list[Chip]:
        moved = self.view.map.middle if self.view.map else self.view.camera.chosen
        return [] if moved is None else [Chip("frame", "reset view")]

    def _zoom(self, factor: float, about: tuple[int, int] | None = None) -> None:
        if self.view.map and self.view.frame:
            self.view.map.zoom(factor, about and self.view.frame.view.to_space(*about))
        else:
            self.view.camera.zoom(factor)

    def _reset_view(self) -> None:
        if self.view.map:
            self.view.map.middle = None
        else:
            self.view.camera.chosen = None

    def _toggle_map(self) -> None:
        self.view.map = None if self.view.map else StarMap(self.flight)
        self.controls.release_all()

    def _toggle_zones(self) -> None:
        overlays = self.cockpit.overlays
        overlays.remove(draw_zones) if draw_zones in overlays else overlays.append(draw_zones)

    def _toggle_pause(self) -> None:
        self.pace.paused = not self.pace.paused
        self.controls.forget_taps()

    def _cycle(self) -> None:
        if ship := self.flight.player:
            step = -1 if self.controls.holds("fine") else 1
            self.cockpit.target = targets.cycle(self.flight, ship, self.cockpit.target, step)
