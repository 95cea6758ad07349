"""From keys and the mouse to actions, and from held actions to a command."""

import math
from functools import cache

import pygame
from pygame import Event

from game.content.keys import keys
from game.sim.bodies import Motion
from game.sim.command import Command
from game.view.viewport import Viewport

DEAD_ZONE = 6  # px round the ship in which the cursor gives no heading
SLOW_ENOUGH = 0.5  # m/s: below it there is no direction to face back along


@cache
def _actions() -> dict[int, str]:
    return {getattr(pygame, f"KSCAN_{name.upper()}"): action for action, names in keys().items() for name in names}


def pressed_action(event: Event) -> str | None:
    return _actions().get(event.scancode) if event.type == pygame.KEYDOWN else None


class Controls:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self._tapped: set[int] = set()  # since the last tick, so that the briefest press counts
        self._pointing = self._mouse_burn = self._mouse_fire = False
        self.cursor = 0, 0

    def release_all(self) -> None:
        self._held.clear()
        self._tapped.clear()
        self._pointing = self._mouse_burn = self._mouse_fire = False

    def handle(self, event: Event) -> bool:
        """True if the event was the mouse flying the ship."""
        self.cursor = getattr(event, "pos", self.cursor)
        if event.type == pygame.KEYDOWN:
            self._held.add(event.scancode)
            self._tapped.add(event.scancode)
        elif event.type == pygame.KEYUP:
            self._held.discard(event.scancode)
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
        return any(_actions().get(key) == action for key in self._held)

    def holds_key(self, scancode: int) -> bool:
        return scancode in self._held

    def forget_taps(self) -> None:
        self._tapped.clear()

    def bearing(self, ship: Motion, view: Viewport | None) -> float | None:
        """Of the cursor from the ship."""
        x, y = view.to_screen(ship.x, ship.y) if view else self.cursor
        if math.dist((x, y), self.cursor) <= DEAD_ZONE:
            return None
        return round(math.atan2(y - self.cursor[1], self.cursor[0] - x), 3)

    def command(self, ship: Motion, view: Viewport | None, ignoring: frozenset[int] = frozenset()) -> Command:
        active = {_actions().get(key) for key in (self._held | self._tapped) - ignoring}
        self._tapped.clear()
        ahead, back, fine = "burn" in active or self._mouse_burn, "retro" in active, "fine" in active
        turn = ("left" in active) - ("right" in active)
        heading = None
        if back and not fine and ship.speed > SLOW_ENOUGH:
            heading = math.atan2(-ship.vy, -ship.vx)
        elif self._pointing:
            heading = self.bearing(ship, view)
        return Command(
            throttle=float(ahead and not fine),
            turn=turn * (0.25 if fine else 1.0),
            heading=None if turn else heading,
            forward=float(ahead - back) if fine else 0.0,
            port=float(("port" in active) - ("starboard" in active)),
            fire=self.bearing(ship, view) if "fire" in active or self._mouse_fire else None,
        )
