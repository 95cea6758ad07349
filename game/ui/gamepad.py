"""Gamepads as they come and go: their buttons by name, and their sticks with a dead zone."""

import math
from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame import Event
from pygame._sdl2 import controller
from pygame._sdl2.sdl2 import error as SDLError

AXIS_RANGE = 32767
PRESS, RELEASE = 0.5, 0.35  # of a stick's travel: apart, so that one held near the edge does not chatter
TRIGGER_PRESS, TRIGGER_RELEASE = 0.12, 0.06
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "LS",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "RS",
    pygame.CONTROLLER_BUTTON_BACK: "Back",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
TRIGGERS = {"LT": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "RT": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
RIGHT_STICK = pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY
STICK = "Stick "  # before the way that the left stick is pushed, which counts as a button in menus
_AS_BUTTONS = {  # axis, sign, and the travel at which it goes down and comes up
    **{name: (axis, 1, TRIGGER_PRESS, TRIGGER_RELEASE) for name, axis in TRIGGERS.items()},
    **{STICK + way: (LEFT_STICK[0], sign, PRESS, RELEASE) for way, sign in (("Left", -1), ("Right", 1))},
    **{STICK + way: (LEFT_STICK[1], sign, PRESS, RELEASE) for way, sign in (("Up", -1), ("Down", 1))},
}


class Gamepad:
    """Every pad that is plugged in, as one."""

    def __init__(self) -> None:
        self.dead_zone = 0.0
        self._open: list[controller.Controller] = []
        self._axes: dict[int, float] = {}
        self._pushed: set[str] = set()

    def handle(self, event: Event) -> Iterator[tuple[str, bool]]:
        """The buttons that an event puts down or lets up."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error, SDLError):  # unplugged again already
                self._open.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) and event.button in BUTTONS:
            yield BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._axes[event.axis] = max(event.value / AXIS_RANGE, -1.0)
            for name, (axis, sign, press, release) in _AS_BUTTONS.items():
                was = name in self._pushed
                if (sign * self._axes.get(axis, 0.0) > (release if was else press)) != was:
                    self._pushed ^= {name}
                    yield name, not was

    def centre(self) -> None:
        self._axes, self._pushed = {}, set()

    def stick(self, axes: tuple[int, int]) -> tuple[float, float]:
        """Right and down. It grows from nothing at the edge of a round dead zone."""
        x, y = (self._axes.get(axis, 0.0) for axis in axes)
        if (push := math.hypot(x, y)) <= self.dead_zone:
            return 0.0, 0.0
        share = (min(push, 1.0) - self.dead_zone) / (1 - self.dead_zone) / push
        return x * share, y * share

    def travel(self, button: str) -> float:
        """How far a button that is down is pressed: a trigger can be part of the way."""
        return self._axes.get(TRIGGERS[button], 0.0) if button in TRIGGERS else 1.0
