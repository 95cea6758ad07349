"""What the parts of the table's picture share while one frame is drawn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from pygame import FRect, Rect, Vector2

from game.plotting.moves import Move, Ship
from game.plotting.table import Table
from game.view.canvas import Canvas
from game.view.ink import Spot
from game.view.scene import Scene

RESERVE_STEP = 18  # px: less than a label is high
GHOSTS = 10  # turns shown ahead
FLEET = 4  # ships: with more, only the chosen one has ghosts


class Part(IntEnum):
    """How far a turn has been stepped through."""

    PLOTTING = 0
    MANOEUVRE = 1
    ZONE = 2
    GRAVITY = 3
    MOVE = 4


class Forecast(NamedTuple):
    """A table, with what is about to happen on it."""

    table: Table
    chosen: int | None  # ship
    moves: list[Move]
    ahead: list[Table]
    ghosted: Sequence[int]  # the ships that `ahead` holds

    @classmethod
    def of(cls, table: Table, chosen: int | None) -> "Forecast":
        ghosted: Sequence[int] = range(len(table.ships))
        if not table.tasks and len(table.ships) > FLEET:
            ghosted = [] if chosen is None else [chosen]
        ahead = table._replace(ships=tuple(table.ships[index] for index in ghosted)).ahead(GHOSTS)
        return cls(table, chosen, table.moves(), ahead, ghosted)

    @property
    def plotted(self) -> tuple[Ship, Move] | None:
        """The chosen ship and its move, while it has one to make."""
        if self.chosen is None or self.table.over or self.table.ships[self.chosen].fate:
            return None
        return self.table.ships[self.chosen], self.moves[self.chosen]


@dataclass
class Sight(Canvas):
    scene: Scene
    forecast: Forecast
    part: Part

    @property
    def table(self) -> Table:
        return self.forecast.table

    def spot(self, place: complex) -> Spot:
        return self.view.to_screen(place.real, place.imag)

    def reserve(self, start: complex, end: complex, size: float) -> None:
        """Keeps labels off a line, or off a place if that is both its ends. `size` is in px."""
        if clipped := FRect(self.ink.bounds).clipline(self.spot(start), self.spot(end)):
            (first, last), mark = map(Vector2, clipped), Rect(0, 0, self.ink.px(size), self.ink.px(size))
            steps = math.ceil(first.distance_to(last) / self.ink.px(RESERVE_STEP))
            self.taken += [mark.move_to(center=first.lerp(last, step / (steps or 1))) for step in range(steps + 1)]

    def place(self, spot: Spot) -> complex:
        return complex(*self.view.to_space(*spot))

    def discs(self) -> Sequence[tuple[Spot, float]]:
        return self._discs

    @cached_property
    def _discs(self) -> list[tuple[Spot, float]]:
        return [(self.spot(world.at), world.radius * self.view.scale) for world in self.table.worlds]
