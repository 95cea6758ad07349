"""The menu item for a seed."""

import random

from game.ui.items import Entry

MAX_DIGITS = 12


class SeedEntry(Entry):
    """Choosing it rolls another."""

    eager = True

    def __init__(self) -> None:
        super().__init__("Seed", "", self._roll, lambda text: text.isascii() and text.isdigit(), MAX_DIGITS)
        self._roll()

    @property
    def seed(self) -> int:
        return int(self.value or 0)

    def _roll(self) -> None:
        self.offer(str(random.randrange(1, 100_000)))
