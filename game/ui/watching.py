"""What flying and replaying share: looking at a flight, and the pace at which it runs."""

from collections.abc import Callable

import pygame
from pygame import Event, Surface

from game.content.theme import theme
from game.play import targets
from game.play.flight import Flight
from game.ui.controls import Controls, pressed_action
from game.ui.help import Help
from game.ui.pace import Pace
from game.ui.screen import Screen, Shell
from game.view.flight_view import FlightView
from game.view.hud.frame import Chip

WHEEL_ZOOM = 1.25  # times, a notch
KEY_ZOOM = 6.0  # times, a second held
CLICK_SLACK = 22  # px


class Watching(Screen):
    def __init__(self, shell: Shell, flight: Flight) -> None:
        super().__init__(shell)
        self.flight = flight
        self.view = FlightView(flight, shell.scene)
        self.cockpit = self.view.cockpit
        self.pace, self.controls = Pace(), Controls()
        self.actions: dict[str, Callable[[], object]] = {
            "pause": self._toggle_pause,
            "slower": lambda: self.shift_warp(-1),
            "faster": lambda: self.shift_warp(1),
            "zoom_in": lambda: self.view.camera.zoom(WHEEL_ZOOM),
            "zoom_out": lambda: self.view.camera.zoom(1 / WHEEL_ZOOM),
            "frame": lambda: setattr(self.view.camera, "chosen", None),
            "target": self._cycle,
            "inspect": self.inspect,
            "help": lambda: shell.push(Help(shell)),
        }

    def tick(self) -> None:
        raise NotImplementedError

    def show_hints(self) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self.controls.release_all()
        if self.controls.handle(event):
            return
        if event.type == pygame.MOUSEWHEEL:
            self.view.camera.zoom(WHEEL_ZOOM ** max(-10, min(event.y, 10)))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and (hud := self.view.hud):
            if chip := hud.chip_at(event.pos):
                self.act(chip.action)
            elif not hud.covers(event.pos):
                self.click(event.pos)
        elif action := pressed_action(event):
            self.act(action)

    def act(self, action: str) -> None:
        if action in self.actions:
            self.actions[action]()

    def update(self, dt: float) -> None:
        if zoom := self.controls.holds("zoom_in") - self.controls.holds("zoom_out"):
            self.view.camera.zoom(KEY_ZOOM ** (zoom * dt))
        self.pace.run(dt, self.tick)

    def draw(self, surface: Surface, dt: float) -> None:
        self.show_hints()
        self.view.draw(surface, self.pace.blend, dt)

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        self.view.draw(surface, self.pace.blend, dt, hud=False)

    def cover(self) -> None:
        self.controls.release_all()

    def shift_warp(self, steps: int) -> None:
        self.pace.shift(steps)

    def click(self, spot: tuple[int, int]) -> None:
        """Selects what is under the cursor, or else that point. A second click on it lets it go."""
        if (frame := self.view.frame) is None:
            return
        point, slack = frame.view.to_space(*spot), frame.ink.px(CLICK_SLACK) / frame.view.scale
        thing, before = targets.pick(self.flight.sim, *point, slack), self.cockpit.target
        same_point = isinstance(before, tuple) and abs(before[0] - point[0]) + abs(before[1] - point[1]) < slack
        nothing = same_point if thing is None else thing == self.flight.player_id
        self.cockpit.target = None if nothing else thing or point

    def inspect(self) -> None:
        """Opens or closes the panel of the selected world, or else of the one in view."""
        sim, cockpit = self.flight.sim, self.cockpit
        selected = sim.wells.named(str(cockpit.target))
        well = selected or self.view.subject or sim.wells.named(self.flight.script.marker or "")
        if well is None:
            self.view.notices.post("Click a world, or press {target}, to choose one to inspect", theme().goal)
            return
        cockpit.target, cockpit.inspecting = well.id, not (cockpit.inspecting and selected)

    def time_chips(self) -> list[Chip]:
        return [
            *[Chip("slower", "slower")] * (self.pace.warp > 1),
            Chip("faster", f"warp ×{self.pace.warp}", self.pace.warp > 1),
            Chip("pause", "resume" if self.pace.paused else "pause", self.pace.paused),
            *[Chip("frame", "reset view")] * (self.view.camera.chosen is not None),
        ]

    def _toggle_pause(self) -> None:
        self.pace.paused = not self.pace.paused
        self.controls.forget_taps()

    def _cycle(self) -> None:
        if ship := self.flight.player:
            step = -1 if self.controls.holds("fine") else 1
            self.cockpit.target = targets.cycle(self.flight.sim, ship.id, self.cockpit.target, step)
