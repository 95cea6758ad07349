"""The mouse at the table: it drags counters and pieces, works the dial and the chips, pans and zooms."""

import math
from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Event

from game.plotting.arranging import Handle
from game.view.ink import Spot
from game.view.table.sight import Sight
from game.view.table.table_view import TableView

GRIP = 18  # px from a handle within which it is taken
DRAG_FROM = 5  # px: a press that moves less is a click
WHEEL_ZOOM = 1.2


class Hand(Protocol):
    def handles(self) -> list[Handle]: ...
    def pick(self, handle: Handle) -> None: ...
    def drag(self, handle: Handle, to: complex) -> None: ...
    def steer(self, burn: complex) -> None: ...
    def act(self, action: str) -> None: ...


class Pointer:
    def __init__(self, view: TableView, hand: Hand) -> None:
        self._view, self._hand = view, hand
        self._follow: Callable[[Spot], None] | None = None  # what the button that is down does as it moves
        self._pressed: Spot | None = None  # until it has moved enough to be a drag
        self._cursor: Spot = 0, 0

    @property
    def holding(self) -> bool:
        return self._follow is not None

    def let_go(self) -> None:
        self._follow = None

    def handle(self, event: Event) -> None:
        if (sight := self._view.sight) is None:
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._cursor = self._pressed = event.pos
            if event.button == pygame.BUTTON_LEFT:
                self._press(sight, event.pos)
            else:
                self._follow = self._pan
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            self.let_go()
        elif event.type == pygame.MOUSEWHEEL and not self.holding:
            self._view.camera.zoom(WHEEL_ZOOM ** min(max(event.y, -5), 5), sight.place(self._cursor))
        elif event.type == pygame.MOUSEMOTION:
            if self._follow and not (self._pressed and math.dist(event.pos, self._pressed) < DRAG_FROM):
                self._pressed = None
                self._follow(event.pos)
            self._cursor = event.pos

    def _press(self, sight: Sight, spot: Spot) -> None:
        hand, dial = self._hand, self._view.dial
        self.let_go()
        if chip := self._view.chip_at(spot):
            hand.act(chip.action)
        elif dial and dial.covers(spot):
            self._follow = lambda to: hand.steer(dial.burn_at(to))
            self._follow(spot)
        elif self._view.covers(spot):
            return
        elif handle := self._handle_at(sight, spot):
            hand.pick(handle)
            offset = 0j if handle.kind == "counter" else handle.place(sight.table) - sight.place(spot)
            self._follow = lambda to: hand.drag(handle, sight.place(to) + offset)
            if handle.kind == "counter" and math.dist(sight.spot(handle.place(sight.table)), spot) > sight.ink.px(9):
                self._follow(spot)
        else:
            self._follow = self._pan

    def _handle_at(self, sight: Sight, spot: Spot) -> Handle | None:
        """The nearest, or else the ring or the world that the spot is in."""
        table, place, grip = sight.table, sight.place(spot), sight.ink.px(GRIP) / sight.view.scale
        handles = [handle for handle in self._hand.handles() if handle.is_on(table)]
        handles.sort(key=lambda handle: abs(handle.place(table) - place))
        if handles and abs(handles[0].place(table) - place) <= grip:
            return handles[0]
        for handle in handles:
            if handle.kind == "world" and table.worlds[handle.number].height(place) <= 0:
                return handle
            if handle.kind == "counter":
                ship = table.ships[handle.number]
                if abs(place - ship.at - ship.vector) <= ship.thrust + grip / 2:
                    return handle
        return None

    def _pan(self, to: Spot) -> None:
        if sight := self._view.sight:
            self._view.camera.pan(sight.place(self._cursor) - sight.place(to))
