"""Turns what the keyboard and the gamepad send into presses that say what they mean."""

import math
from collections.abc import Iterator

import pygame
from pygame import Event

from game.content.keys import set_legend
from game.ui.bindings import Bindings, Device
from game.ui.gamepad import RIGHT_STICK, STICK, Gamepad
from game.ui.layout import SHIFT, key_names
from game.ui.settings import Settings

# Each has `device`, `name` (with LB+ if that is held), `button` (without), `actions` by place, and `way` in menus.
PRESSED, RELEASED, REPEATED = (pygame.event.custom_type() for _ in range(3))
REPEAT_AFTER, REPEAT_EVERY = 0.38, 0.07  # s, of a way held down in a menu
CURSOR_SPEED = 1.1  # heights of the window a second, with the stick hard over
CLICK = "RS"
_WAYS = "up", "down", "left", "right"


class Devices:
    def __init__(self, settings: Settings) -> None:
        self.pad = Gamepad()
        self.last: Device = "keys"
        self.cursor = 0.0, 0.0
        self.pad_points = False  # the right stick moved the cursor last, so the game must draw it
        self._down: dict[tuple[Device, str], Event] = {}
        self._repeating: Event | None = None
        self._wait = 0.0
        self.apply(settings)

    @property
    def shifted(self) -> bool:
        return ("pad", SHIFT) in self._down

    def apply(self, settings: Settings) -> None:
        self.bindings, self.pad.dead_zone = Bindings(settings), settings.dead_zone / 100
        set_legend(self.bindings.legend(self.last))

    def translate(self, event: Event) -> Iterator[Event]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            if name := key_names().get(event.scancode):
                yield from self._change("keys", name, event.type == pygame.KEYDOWN, getattr(event, "mod", 0))
            return
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._use("keys")
        elif event.type == pygame.MOUSEMOTION:
            self.cursor, self.pad_points = event.pos, False
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED):
            yield from self._release_all()
            if event.type == pygame.CONTROLLERDEVICEREMOVED:
                self._use("keys")
        for button, down in self.pad.handle(event):
            yield from self._change("pad", button, down)
        yield event

    def update(self, dt: float, size: tuple[int, int]) -> Iterator[Event]:
        """What time alone sends: the repeats of a held key, and the cursor that a stick moves."""
        self._wait -= dt
        if (held := self._repeating) and self._wait <= 0:
            self._wait = REPEAT_EVERY
            yield Event(REPEATED, {**held.dict, "actions": {}})
        if push := math.hypot(*(stick := self.pad.stick(RIGHT_STICK))):
            pace = CURSOR_SPEED * size[1] * dt * push  # slower still near the middle, to aim with
            x, y = (
                min(max(at + way * pace, 0), limit - 1) for at, way, limit in zip(self.cursor, stick, size, strict=True)
            )
            self.cursor, self.pad_points = (x, y), True
            self._use("pad")
            yield Event(pygame.MOUSEMOTION, pos=self._spot, rel=(0, 0), buttons=(0, 0, 0))

    def stop_repeating(self) -> None:
        self._repeating = None

    @property
    def _spot(self) -> tuple[int, int]:
        return round(self.cursor[0]), round(self.cursor[1])

    def _change(self, device: Device, button: str, down: bool, mods: int = 0) -> Iterator[Event]:
        if not down:
            if press := self._down.pop((device, button), None):
                self._repeating = None if press is self._repeating else self._repeating
                yield self._release(press)
            return
        self._use(device)
        self._down[device, button] = press = self._press(device, button, mods)
        if press.type == PRESSED and (press.way in _WAYS or button == "backspace"):
            self._repeating, self._wait = press, REPEAT_AFTER
        yield press

    def _press(self, device: Device, button: str, mods: int) -> Event:
        shifted = device == "pad" and self.shifted and button != SHIFT
        name = f"{SHIFT}+{button}" if shifted else button
        actions = self.bindings.actions_on(device, name) or self.bindings.actions_on(device, button)
        if (device, name) == ("pad", CLICK) and not actions:
            return Event(pygame.MOUSEBUTTONDOWN, pos=self._spot, button=pygame.BUTTON_LEFT)
        way = self.bindings.menu_way(device, button.removeprefix(STICK))
        way = "previous" if way == "next" and mods & pygame.KMOD_SHIFT else way
        return Event(PRESSED, device=device, name=name, button=button, actions=actions, way=way)

    def _release(self, press: Event) -> Event:
        if press.type == PRESSED:
            return Event(RELEASED, press.dict)
        return Event(pygame.MOUSEBUTTONUP, pos=self._spot, button=pygame.BUTTON_LEFT)

    def _release_all(self) -> Iterator[Event]:
        held, self._down, self._repeating = self._down, {}, None
        self.pad.centre()
        yield from map(self._release, held.values())

    def _use(self, device: Device) -> None:
        if device != self.last:
            self.last = device
            set_legend(self.bindings.legend(device))
