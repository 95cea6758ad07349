"""What the parts of the table's picture share while one frame is drawn."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from game.plotting.moves import Move, Ship
from game.plotting.table import Table
from game.view.canvas import Canvas
from game.view.ink import Colour, Spot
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
    _tracks: list[tuple[Spot, Spot]] = field(default_factory=list)
    _track_bounds: list[Rect] = field(default_factory=list)
    labels: list[tuple[Sequence[Surface], Rect]] = field(default_factory=list)
    _fussy: bool = True  # a label may not lie on a track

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

    def add_track(self, spots: Sequence[Spot]) -> None:
        """A line that labels keep off if they can: a trail, a course ahead, or the edge of an orbit."""
        for start, end in pairwise(spots):
            self._tracks.append((start, end))
            bounds = Rect(start, (end[0] - start[0], end[1] - start[1]))
            bounds.normalize()
            self._track_bounds.append(bounds.inflate(2, 2))

    def label(self, text: str, at: Spot, away: Spot, colour: Colour, gap: float = 10, sides: int = 4) -> Rect | None:
        """One with a track on every side goes over it, on a plate. One with a single side has other places to try."""
        if (rect := super().label(text, at, away, colour, gap, sides)) is None and sides > 1:
            rect = self.label_over_tracks(text, at, away, colour, gap, sides)
        return rect

    def label_over_tracks(
        self, text: str, at: Spot, away: Spot, colour: Colour, gap: float = 10, sides: int = 4
    ) -> Rect | None:
        self._fussy = False
        rect, self._fussy = super().label(text, at, away, colour, gap, sides), True
        return rect

    def is_clear(self, rect: Rect) -> bool:
        return super().is_clear(rect) and not (self._fussy and self.on_a_track(rect))

    def on_a_track(self, rect: Rect) -> bool:
        return any(rect.clipline(*self._tracks[index]) for index in rect.collidelistall(self._track_bounds))

    def needs_plate(self, rect: Rect) -> bool:
        return self.on_a_track(rect) or super().needs_plate(rect)

    def write(self, lines: Sequence[Surface], rect: Rect) -> None:
        self.labels.append((lines, rect))

    def write_labels(self) -> None:
        """After every line is drawn, so that none crosses them."""
        for lines, rect in self.labels:
            super().write(lines, rect)

    def place(self, spot: Spot) -> complex:
        return complex(*self.view.to_space(*spot))

    def discs(self) -> Sequence[tuple[Spot, float]]:
        return self._discs

    @cached_property
    def _discs(self) -> list[tuple[Spot, float]]:
        return [(self.spot(world.at), world.radius * self.view.scale) for world in self.table.worlds]
