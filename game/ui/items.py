"""What a menu lists: a button, a choice among values, or a line to type in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import Event

from game.ui.devices import PRESSED, REPEATED
from game.view.ink import Colour

T = TypeVar("T")


@dataclass
class Item:
    label: str
    choose: Callable[[], object]
    action: str | None = None  # a key that chooses it at once
    about: str = ""  # shown while it is lit
    note: str = ""  # at its right end
    colour: Colour | None = None  # of the note


class Choice(Item, Generic[T]):
    """An item that steps through values."""

    def __init__(
        self,
        label: str,
        values: Sequence[T],
        value: T,
        changed: Callable[[T], object] = lambda _: None,
        show: Callable[[T], str] = str,
    ) -> None:
        super().__init__(label, partial(self.turn, 1, wrap=True), note=show(value))
        self.value, self.values, self._changed, self._show = value, values, changed, show

    def turn(self, step: int, wrap: bool = False) -> None:
        """A range of numbers stops at its ends, so that a volume cannot jump from silent to full."""
        place = self.values.index(self.value) if self.value in self.values else -step
        if wrap or not isinstance(self.values, range) or 0 <= place + step < len(self.values):
            self.pick(self.values[(place + step) % len(self.values)])

    def pick(self, value: T) -> None:
        self.value, self.note = value, self._show(value)
        self._changed(value)


class Entry(Item):
    """An item that takes typed text while it is lit. The first letter typed replaces the text that it offers."""

    eager = False  # a digit typed anywhere in its menu goes to it

    def __init__(
        self,
        label: str,
        value: str = "",
        choose: Callable[[], object] = lambda: None,
        allows: Callable[[str], bool] = str.isprintable,
        limit: int = 60,
    ) -> None:
        super().__init__(label, choose)
        self._allows, self._limit = allows, limit
        self.offer(value)

    def offer(self, value: str) -> None:
        self.value, self.note, self._typed = value, value, False

    def take(self, event: Event) -> bool:
        """True if the event was typing."""
        key = event.name if event.type in (PRESSED, REPEATED) and event.device == "keys" else None
        if event.type == pygame.TEXTINPUT and self._allows(event.text):
            self.value = self.note = ((self.value if self._typed else "") + event.text)[: self._limit]
        elif key == "backspace":
            self.value = self.note = self.value[:-1]
        else:
            return key is not None and len(key) == 1 and self._allows(key)
        self._typed = True
        return True
