"""Menus that show lines of talk, a page at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Event

from game.content.campaigns import Speech
from game.content.cast import Speaker, speaker_of
from game.content.theme import theme
from game.play.flight import Flight
from game.sim.units import DT
from game.ui.controls import pressed_action
from game.ui.items import Choice, Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.view import words
from game.view.hud.comms import add_line
from game.view.hud.sheet import Sheet
from game.view.ink import Style

LETTERS = 72  # that a row of a page is sure to hold


class Quote(NamedTuple):
    speaker: Speaker | None
    text: str
    note: str = ""


def quotes_of(talk: Sequence[Speech], cast: tuple[Speaker, ...]) -> list[Quote]:
    return [Quote(speaker_of(speech.who, cast), speech.say) for speech in talk]


def paged(quotes: Sequence[Quote], rows: int) -> list[list[Quote]]:
    pages: list[list[Quote]] = [[]]
    used = 0.0
    for quote in quotes:
        needed = 1.4 + len(quote.text) // LETTERS + bool(quote.speaker or quote.note)
        if pages[-1] and used + needed > rows:
            pages.append([])
            used = 0
        pages[-1].append(quote)
        used += needed
    return pages


class Pages(Menu):
    """Until the last page, the first item turns the page."""

    width, aside = 760, True
    rows = 19  # of text, that fit the smallest window beside the rest

    def __init__(self, shell: Shell, title: str, quotes: Sequence[Quote], items: list[Item], text: str = "") -> None:
        super().__init__(shell, title, items, text)
        self._pages, self._closing = paged(quotes, self.rows - len(text) // LETTERS), items
        self._turn_to(0)

    def fill(self, sheet: Sheet) -> None:
        for quote in self._pages[self._page]:
            sheet.gap(12)
            add_line(sheet, quote.speaker, quote.text, note=quote.note)
        sheet.gap(10)

    def _turn_to(self, page: int) -> None:
        more = Item("Read on", lambda: self._turn_to(page + 1), note=f"{page + 1} of {len(self._pages)}")
        self._page, self.items = page, [*[more] * (page + 1 < len(self._pages)), *self._closing]
        self.chosen, self.paired_from = 0, 1


class CommsLog(Pages):
    rows = 23

    def __init__(self, shell: Shell, flight: Flight) -> None:
        cast, log = flight.scenario.cast, flight.script.state.log
        quotes = [Quote(speaker_of(line.who, cast), line.text, words.clock(line.tick * DT)) for line in log]
        super().__init__(shell, "Comms log", [], [])
        self._pages = [page[::-1] for page in reversed(paged(quotes[::-1], self.rows))]  # so that the newest is full
        count, self._page = len(self._pages), len(self._pages) - 1
        pager = Choice("Page", range(count), self._page, self._show, lambda page: f"{page + 1} of {count}")
        self.items, self.paired_from = [*[pager] * (count > 1), back(shell)], None

    def handle(self, event: Event) -> None:
        self.shell.pop() if pressed_action(event) == "log" else super().handle(event)

    def fill(self, sheet: Sheet) -> None:
        if not self._pages[0]:
            sheet.paragraph("Nobody has said anything yet.", Style.BODY, theme().dim)
        super().fill(sheet)

    def _show(self, page: int) -> None:
        self._page = page
