"""A list that scrolls. Only the rows in view are measured or drawn, so it may be of any length."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import Event, Rect

from game.content.theme import theme
from game.ui.frontier.board import Board, Control, is_click
from game.view.ink import Ink, Style, faded

T = TypeVar("T")
HEADING = 34  # px
GUTTER = 14  # px beside the rows, for the scroll bar
EAGER_GAP = 6  # px between rows that are buttons
WHEEL_ROWS = 2


class Listing(Generic[T]):
    """A row that is a string is a heading. A click selects a row, and a second click chooses it."""

    eager = False  # the cursor selects, so that one click chooses

    def __init__(self, name: str, choose: Callable[[T], object] = lambda _: None) -> None:
        self.name, self.choose = name, choose
        self.rows: Sequence[T | str] = ()
        self.index = self._top = 0
        self.places: dict[int, Rect] = {}  # of the rows in view
        self._follow = True  # keep the selected row in view, until the player scrolls away from it
        self._track = Rect()

    @property
    def selected(self) -> T | None:
        row = self.rows[self.index] if self.index < len(self.rows) else ""
        return None if isinstance(row, str) else row

    def show(self, rows: Sequence[T | str], index: int | None = None) -> None:
        self.rows = rows
        self.select(max(0, min(self.index if index is None else index, len(rows) - 1)))
        if self.selected is None and not self._steer("down"):
            self._steer("up")

    def select(self, index: int) -> None:
        self.index, self._follow = index, True

    def find(self, wanted: Callable[[T], bool]) -> None:
        self.select(
            next((i for i, row in enumerate(self.rows) if not isinstance(row, str) and wanted(row)), self.index)
        )

    def draw(
        self, ink: Ink, board: Board, area: Rect, height: Callable[[T], int], draw_row: Callable[[T, Rect], object]
    ) -> None:
        if self.selected is None:
            return
        focused = board.add(
            self.name, Control(area, self._press, self._steer, partial(self._point, board), wrap=self._wrap)
        )
        self._lay_out(ink, area, height)
        for index, rect in self.places.items():
            if isinstance(row := self.rows[index], str):
                at = rect.x + ink.px(10), rect.bottom - ink.px(4)
                ink.text(row.upper(), at, Style.CAPTION, theme().dim, "bottomleft", rect.width)
                continue
            if index == self.index and (focused or not self.eager):
                ink.panel(rect, theme().own if focused else faded(theme().own, 0.45))
            elif self.eager:
                ink.panel(rect)
            elif board.hovers(rect):
                pygame.draw.rect(ink.surface, faded(theme().edge, 0.45), rect, border_radius=ink.px(7))
            draw_row(row, rect.inflate(-ink.px(20), 0))
        self._draw_bar(ink, area)

    def _lay_out(self, ink: Ink, area: Rect, height: Callable[[T], int]) -> None:
        gap = ink.px(EAGER_GAP) if self.eager else 1

        def tall(index: int) -> int:
            return gap + (ink.px(HEADING) if isinstance(row := self.rows[index], str) else height(row))

        def top_to_show(last: int) -> int:
            room = area.height + gap - tall(last)
            while last and (room := room - tall(last - 1)) >= 0:
                last -= 1
            return last

        lowest = top_to_show(len(self.rows) - 1)
        if self._follow:
            above = self.index - (self.index > 0 and isinstance(self.rows[self.index - 1], str))
            self._top = max(min(self._top, above), top_to_show(self.index))
        self._top, self.places, y = max(0, min(self._top, lowest)), {}, area.y
        for index in range(self._top, len(self.rows)):
            if self.places and y + tall(index) - gap > area.bottom:
                break
            self.places[index] = Rect(area.x, y, area.width - ink.px(GUTTER) * bool(lowest), tall(index) - gap)
            y += tall(index)

    def _draw_bar(self, ink: Ink, area: Rect) -> None:
        self._track = Rect()
        if len(self.places) < len(self.rows):
            self._track = Rect(area.right - ink.px(GUTTER), area.y, ink.px(GUTTER), area.height)
            track = self._track.inflate(-ink.px(8), 0).move_to(right=area.right)
            length = max(ink.px(30), track.height * len(self.places) // len(self.rows))
            top = track.y + (track.height - length) * self._top // (len(self.rows) - len(self.places))
            pygame.draw.rect(ink.surface, faded(theme().edge, 0.5), track, border_radius=3)
            pygame.draw.rect(ink.surface, theme().faint, (track.x, top, track.width, length), border_radius=3)

    def _press(self) -> None:
        if (row := self.selected) is not None:
            self.choose(row)

    def _steer(self, way: str) -> bool:
        onward = {"up": range(self.index - 1, -1, -1), "down": range(self.index + 1, len(self.rows))}.get(way, ())
        index = next((i for i in onward if not isinstance(self.rows[i], str)), None)
        if index is not None:
            self.select(index)
        return index is not None

    def _wrap(self, way: str) -> None:
        rows = [index for index, row in enumerate(self.rows) if not isinstance(row, str)]
        self.select({"up": rows[-1], "down": rows[0]}.get(way, self.index))

    def _point(self, board: Board, event: Event, spot: tuple[int, int]) -> None:
        under = next((i for i, rect in self.places.items() if rect.collidepoint(spot) and i < len(self.rows)), None)
        if event.type == pygame.MOUSEWHEEL:
            self._top, self._follow = self._top - event.y * WHEEL_ROWS, False
        elif self._track.collidepoint(spot) and (is_click(event) or getattr(event, "buttons", (0,))[0]):
            share = (spot[1] - self._track.y) / self._track.height
            self._top, self._follow = round(share * len(self.rows) - len(self.places) / 2), False
        elif under is not None and not isinstance(self.rows[under], str) and (self.eager or is_click(event)):
            again, self.index = under == self.index, under
            if not again:
                board.speaker.play("ui_move")
            # The second half of a double click would take whatever had moved up into the first's place.
            if is_click(event) and (getattr(event, "clicks", 1) == 1 if self.eager else again):
                self._press()
