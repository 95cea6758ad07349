"""From presses to actions, and from held actions to a command."""

import math

import pygame
from pygame import Event

from game.sim.bodies import Motion
from game.sim.command import Command
from game.ui.devices import PRESSED, RELEASED, REPEATED, Devices
from game.ui.gamepad import LEFT_STICK
from game.view.viewport import Viewport

DEAD_ZONE = 6  # px round the ship in which the cursor gives no heading
SLOW_ENOUGH = 0.5  # m/s: below it there is no direction to face back along
FINE_TURN = 0.25  # of the top rate
SWING_TICKS = 75  # any later, and the shot would come as a surprise


def pressed_action(event: Event, place: str = "flight") -> str | None:
    return event.actions.get(place) if event.type == PRESSED else None


def nav_of(event: Event) -> str | None:
    """The way that a press goes in a menu: up, down, left, right, confirm, back, next or previous."""
    return event.way if event.type in (PRESSED, REPEATED) else None


class Trigger:
    """Keeps a tap of the fire key down until a gun has swung round to the cursor and fired."""

    def __init__(self) -> None:
        self._down, self._owed = False, 0

    def is_pulled(self, down: bool, fired: bool) -> bool:
        """Each tick."""
        self._owed = SWING_TICKS if down and not self._down else 0 if fired else max(self._owed - 1, 0)
        self._down = down
        return down or self._owed > 0


class Controls:
    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._held: dict[str, Event] = {}
        self._tapped: dict[str, Event] = {}  # since the last tick, so that the briefest press counts
        self._pointing = self._mouse_burn = self._mouse_fire = False
        self._trigger = Trigger()
        self._stick_stale = False  # it was already over when input was let go, so it waits to be centred
        self.cursor = round(devices.cursor[0]), round(devices.cursor[1])

    @property
    def stick(self) -> tuple[float, float]:
        push = self._devices.pad.stick(LEFT_STICK)
        self._stick_stale = self._stick_stale and any(push)
        return (0.0, 0.0) if self._stick_stale else push

    def release_all(self) -> None:
        self._held.clear()
        self._tapped.clear()
        self._pointing = self._mouse_burn = self._mouse_fire = False
        self._stick_stale = any(self._devices.pad.stick(LEFT_STICK))

    def handle(self, event: Event) -> bool:
        """True if the event was the mouse flying the ship."""
        self.cursor = getattr(event, "pos", self.cursor)
        if event.type == PRESSED:
            self._held[event.button] = self._tapped[event.button] = event
        elif event.type == RELEASED:
            self._held.pop(event.button, None)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            down = event.type == pygame.MOUSEBUTTONDOWN
            if event.button == pygame.BUTTON_MIDDLE:
                self._mouse_fire = down
            if event.button == pygame.BUTTON_RIGHT:
                self._pointing, self._mouse_burn = down, False
                return True
            if event.button == pygame.BUTTON_LEFT and self._pointing:
                self._mouse_burn = down
                return True
        return False

    def holds(self, action: str) -> bool:
        return any(pressed_action(press) == action for press in self._held.values())

    def holds_key(self, name: str) -> bool:
        return any(press.name == name for press in self._held.values())

    def forget_taps(self) -> None:
        """All but a shot, which may well be aimed during a pause."""
        self._tapped = {button: press for button, press in self._tapped.items() if pressed_action(press) == "fire"}

    def bearing(self, ship: Motion, view: Viewport | None) -> float | None:
        """Of the cursor from the ship."""
        x, y = view.to_screen(ship.x, ship.y) if view else self.cursor
        if math.dist((x, y), self.cursor) <= DEAD_ZONE:
            return None
        return round(math.atan2(y - self.cursor[1], self.cursor[0] - x), 3)

    def command(self, ship: Motion, view: Viewport | None, ignoring: frozenset[str], fired: bool) -> Command:
        """`fired` is whether the ship did on the last tick."""
        presses = (press for press in (self._held | self._tapped).values() if press.name not in ignoring)
        active = {pressed_action(press): round(self._devices.pad.travel(press.button), 2) for press in presses}
        self._tapped.clear()
        ahead, back = max(active.get("burn", 0.0), float(self._mouse_burn)), "retro" in active
        fine, turn = "fine" in active or self._devices.shifted, ("left" in active) - ("right" in active)
        firing = self._trigger.is_pulled("fire" in active or self._mouse_fire, fired)
        return Command(
            throttle=0.0 if fine else ahead,
            turn=turn * (FINE_TURN if fine else 1.0),
            heading=None if turn else self._heading(ship, view, back and not fine),
            forward=ahead - back if fine else 0.0,
            port=float(("port" in active) - ("starboard" in active)),
            fire=self.bearing(ship, view) if firing else None,
        )

    def _heading(self, ship: Motion, view: Viewport | None, facing_back: bool) -> float | None:
        if facing_back and ship.speed > SLOW_ENOUGH:
            return math.atan2(-ship.vy, -ship.vx)
        if any(stick := self.stick):
            return round(math.atan2(-stick[1], stick[0]), 3)
        return self.bearing(ship, view) if self._pointing else None
