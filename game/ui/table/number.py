"""A menu item for a number."""

import math
from collections.abc import Callable

from pygame import Event

from game.content.boards import NOTCH
from game.ui.items import Choice, Entry

_ROUND = 1, 1.2, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9  # what the arrows step through in each power of ten


def by_notch(value: float, way: int) -> float:
    return way * NOTCH * (math.floor(way * value / NOTCH) + 1)


def by_round_number(least: float, value: float, way: int) -> float:
    ladder = [0.0, *(round(least * each * 10**power, 6) for power in range(7) for each in _ROUND)]
    return next((rung for rung in ladder[::way] if way * (rung - value) > 0), value)


class Number(Choice[float]):
    """Stepped by the arrows like any choice, or typed."""

    def __init__(
        self,
        label: str,
        value: float,
        limits: tuple[float, float],
        changed: Callable[[float], object],
        stepped: Callable[[float, int], float] = by_notch,
    ) -> None:
        super().__init__(label, (), value, changed, lambda number: f"{round(number, 3) + 0.0:,.10g}")
        self._limits, self._stepped = limits, stepped
        self._entry = Entry(label, allows=lambda text: set(text) <= set("0123456789.-"), limit=10)
        self.span = f"from {limits[0]:,.10g} to {limits[1]:,.10g}"
        self.settle()

    def turn(self, step: int, wrap: bool = False) -> None:
        self.pick(min(max(self._stepped(self.value, step), self._limits[0]), self._limits[1]))
        self.settle()

    def take(self, event: Event) -> bool:
        """What is typed applies at once. While it is no number within the limits, the old value holds."""
        if not self._entry.take(event):
            return False
        try:
            number = float(self._entry.value.replace(",", ""))
        except ValueError:
            number = math.nan
        self.typed, self.refused = True, not self._limits[0] <= number <= self._limits[1]
        self.pick(self._settled if self.refused else number)
        self.note = f"{self._entry.value}|"
        return True

    def settle(self) -> None:
        self._settled, self.note = self.value, self._show(self.value)
        self.typed = self.refused = False
        self._entry.offer(self.note)
