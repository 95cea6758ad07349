"""Which part of space the screen shows."""

import math
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Metres = TypeVar("Metres", float, NDArray[np.floating[Any]])


class Viewport(NamedTuple):
    x: float  # m, at the middle of the screen
    y: float
    scale: float  # px/m
    width: int  # px
    height: int

    @property
    def radius(self) -> float:
        """Metres from the middle to a corner."""
        return math.hypot(self.width, self.height) / 2 / self.scale

    def to_screen(self, x: Metres, y: Metres) -> tuple[Metres, Metres]:
        return self.width / 2 + (x - self.x) * self.scale, self.height / 2 - (y - self.y) * self.scale

    def to_space(self, px: float, py: float) -> tuple[float, float]:
        return self.x + (px - self.width / 2) / self.scale, self.y - (py - self.height / 2) / self.scale

    def shows(self, x: float, y: float, radius: float = 0.0) -> bool:
        """Whether any of the square round a circle is on screen."""
        return (
            abs(x - self.x) - radius < self.width / 2 / self.scale
            and abs(y - self.y) - radius < self.height / 2 / self.scale
        )
