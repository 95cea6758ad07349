"""A menu in a panel over whatever screen is beneath. It works by mouse, keyboard or gamepad alone."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import Event, Rect, Surface

from game.content.keys import key_label
from game.content.theme import theme
from game.ui.controls import nav_of, pressed_action
from game.ui.devices import PRESSED, REPEATED
from game.ui.items import Choice, Entry, Item
from game.ui.screen import Screen, Shell
from game.view import strokes
from game.view.hud.sheet import Sheet
from game.view.ink import LEAST_ROOM, Colour, Ink, Style, literal

ROW, GAP, SCROLL = 50, 7, 27  # px
ABOUT = 60  # px: two lines
LINE, LETTER = 27, 11  # px of a menu's text, with room for its wrapping
LEAST_HEIGHT = 360  # px: a title and a few rows, which scroll
_STEPS = {"up": -1, "down": 1}
_CYCLE = {"previous": -1, "next": 1}
_TURNS = {"left": -1, "right": 1}


class Menu(Screen):
    width = 520  # px
    aside = False  # at the left, so that what is behind stays in view
    paired_from: int | None = None  # the item from which they go two to a row
    text_colour: Colour | None = None

    def __init__(self, shell: Shell, title: str, items: Sequence[Item], text: str = "", colour: Colour | None = None):
        super().__init__(shell)
        self.title, self.items, self.text, self.colour = title, list(items), text, colour or theme().text
        self.chosen = self._top = 0
        self._buttons: dict[int, Rect] = {}
        self._less: dict[int, Rect] = {}  # the part of a choice that steps it back
        self._scroller = Rect()

    def handle(self, event: Event) -> None:
        lit, notes, screens = self.chosen, [item.note for item in self.items], list(self.shell.screens)
        self._handle(event)
        if screens != self.shell.screens:
            self.shell.speaker.play("ui_back" if len(self.shell.screens) < len(screens) else "ui_choose")
        elif (lit, notes) != (self.chosen, [item.note for item in self.items]):
            self.shell.speaker.play("ui_move")

    def _handle(self, event: Event) -> None:
        self.chosen = min(self.chosen, len(self.items) - 1)
        if event.type == pygame.TEXTINPUT and not isinstance(self.items[self.chosen], Entry):
            takers = (index for index, item in enumerate(self.items) if isinstance(item, Entry) and item.eager)
            self.chosen = next(takers, self.chosen) if event.text.isdigit() else self.chosen
        if isinstance(entry := self.items[self.chosen], Entry) and entry.take(event):
            return
        if event.type in (PRESSED, REPEATED):
            self._press(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.chosen = min(max(self.chosen - event.y, 0), len(self.items) - 1)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self._shortcut("menu")
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self._point(event.pos, clicked=getattr(event, "button", None) == pygame.BUTTON_LEFT)

    def _point(self, spot: tuple[int, int], clicked: bool) -> None:
        under = next((index for index, rect in self._buttons.items() if rect.collidepoint(spot)), len(self.items))
        if clicked and self._scroller.collidepoint(spot):
            self._scroll(-1 if spot[0] < self._scroller.centerx else 1)
        elif under < len(self.items):
            self.chosen, item = under, self.items[under]
            if clicked and isinstance(item, Choice):
                item.turn(-1 if self._less.get(under, Rect()).collidepoint(spot) else 1)
            elif clicked:
                item.choose()

    def _press(self, event: Event) -> None:
        way, lit = nav_of(event), self.items[self.chosen]
        action = "menu" if way == "back" else pressed_action(event)
        rows, (row, column) = self._rows, self._lit_at
        if way in _CYCLE:
            self.chosen = (self.chosen + _CYCLE[way]) % len(self.items)
        elif way in _STEPS:
            self.chosen = rows[(row + _STEPS[way]) % len(rows)][: column + 1][-1]
        elif way in _TURNS and isinstance(lit, Choice):
            lit.turn(_TURNS[way])
        elif way in _TURNS:
            self.chosen = rows[row][0 if way == "left" else -1]
        elif way == "confirm":
            lit.choose()
        elif action:
            self._shortcut(action)

    def _shortcut(self, action: str) -> None:
        if item := next((item for item in self.items if item.action == action), None):
            item.choose()

    def _scroll(self, pages: int) -> None:
        edge = min(self._buttons) if pages < 0 else max(self._buttons)
        self.chosen = min(max(edge + pages * len(self._buttons), 0), len(self.items) - 1)

    @property
    def _rows(self) -> list[range]:
        count = len(self.items)
        split = count if self.paired_from is None else min(self.paired_from, count)
        return [range(i, i + 1) for i in range(split)] + [range(i, min(i + 2, count)) for i in range(split, count, 2)]

    @property
    def _lit_at(self) -> tuple[int, int]:
        """The row and the column of the lit item."""
        return next((row, each.index(self.chosen)) for row, each in enumerate(self._rows) if self.chosen in each)

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        screens = self.shell.screens
        screens[screens.index(self) - 1].draw_backdrop(surface, dt)

    def draw(self, surface: Surface, dt: float) -> None:
        self.draw_backdrop(surface, dt)
        ink = Ink(surface, self.room)
        sheet = Sheet(ink, self.width)
        if self.title:
            sheet.image(ink.render(self.title, Style.HEADLINE, self.colour, sheet.inner))
        if self.text:
            sheet.gap(4)
            sheet.paragraph(self.text, Style.BODY, self.text_colour or theme().text)
        self.fill(sheet)
        sheet.gap(6)
        self._add_buttons(sheet)
        self.position(sheet).draw()

    @property
    def room(self) -> tuple[float, float]:
        """What it cannot do with less of. A plain list scrolls, so it takes the largest UI scale."""
        text = LINE * math.ceil(len(self.text) * LETTER / self.width)
        return 1.1 * self.width, LEAST_HEIGHT + text if type(self).fill is Menu.fill else LEAST_ROOM[1]

    def fill(self, sheet: Sheet) -> None:
        """Adds whatever goes between the text and the buttons."""

    def position(self, sheet: Sheet) -> Sheet:
        bounds = sheet.ink.bounds
        return (
            sheet.place((bounds.width * 0.04, bounds.centery), "midleft")
            if self.aside
            else sheet.place(bounds.center, "center")
        )

    def headroom(self, ink: Ink) -> int:
        """Pixels of the screen's height that the panel must leave free."""
        return ink.px(24)

    def _add_buttons(self, sheet: Sheet) -> None:
        ink, explained = sheet.ink, any(item.about for item in self.items)
        room = ink.bounds.height - self.headroom(ink) - sheet.rect.height - ink.px(ABOUT) * explained
        self.chosen = min(self.chosen, len(self.items) - 1)
        rows, (lit, _) = self._rows, self._lit_at
        shown = len(rows) if room >= len(rows) * ink.px(ROW) else max(1, (room - ink.px(SCROLL)) // ink.px(ROW))
        self._top = max(0, min(max(self._top, lit - shown + 1), lit, len(rows) - shown))
        self._buttons, self._less, self._scroller = {}, {}, Rect()
        for row in rows[self._top : self._top + shown]:
            sheet.add(ink.px(ROW), partial(self._draw_row, ink, row))
        if shown < len(rows):
            sheet.add(ink.px(SCROLL), partial(self._draw_scroller, ink, self._top > 0, self._top + shown < len(rows)))
        if explained:
            about = ink.paragraph(self.items[self.chosen].about, Style.BODY, theme().dim, sheet.inner)
            sheet.add(ink.px(ABOUT), lambda row: ink.surface.blit(about, row.move(0, ink.px(6)), (0, 0, *row.size)))

    def _draw_scroller(self, ink: Ink, above: bool, below: bool, row: Rect) -> None:
        self._scroller = row
        ink.text(f"{self.chosen + 1} of {len(self.items)}", row.center, Style.NOTE, theme().dim, "center")
        for way, more in ((-1, above), (1, below)):
            at, colour = (row.centerx + way * row.width / 4, row.centery), theme().own if more else theme().edge
            strokes.outline(ink.surface, colour, at, strokes.arrowhead(ink.px(10), 0, way), filled=True)

    def _draw_row(self, ink: Ink, items: range, row: Rect) -> None:
        width = (row.width + ink.px(GAP)) // len(items)
        for column, index in enumerate(items):
            self._draw_button(ink, index, Rect(row.x + column * width, row.y, width - ink.px(GAP), row.height))

    def _draw_button(self, ink: Ink, index: int, row: Rect) -> None:
        item: Item | Choice[Any] = self.items[index]
        lit, rect, pad = index == self.chosen, row.inflate(0, -ink.px(GAP)), ink.px(16)
        self._buttons[index] = rect
        ink.panel(rect, theme().own if lit else None)
        colour, right = theme().own if lit else theme().text, rect.right - pad
        if item.action and not (key := key_label("back" if item.action == "menu" else item.action)).endswith("…"):
            right = ink.place(ink.key_cap(key), (right, rect.centery), "midright").left - pad
        if isinstance(item, Choice):
            left, right = rect.centerx + pad, right - pad // 2
            middle = (left + right) // 2, rect.centery
            ink.text(item.note, middle, Style.LEAD, colour, "center", right - left - 2 * pad)
            for x, way in ((left, -1), (right, 1)):
                strokes.outline(ink.surface, colour, (x, rect.centery), strokes.arrowhead(ink.px(8), way, 0), True)
            self._less[index], right = Rect(left - pad, rect.y, (right - left) // 3 + pad, rect.height), left - pad
        elif isinstance(item, Entry):
            room, typed = rect.width * 2 // 3, item.value + "|" * lit
            while ink.font(Style.LEAD).size(typed)[0] > room:
                typed = typed[1:]  # the end, where the typing is, stays in view
            right = ink.text(typed, (right, rect.centery), Style.LEAD, theme().text, "midright", room).left
        elif item.note:
            shade = item.colour or theme().dim
            right = ink.text(item.note, (right, rect.centery), Style.NOTE, shade, "midright", rect.width // 2).left
        ink.text(item.label, (rect.x + pad, rect.centery), Style.LEAD, colour, "midleft", right - rect.x - pad - 4)


def back(shell: Shell, label: str = "Back") -> Item:
    return Item(label, shell.pop, "menu")


def tell(shell: Shell, title: str, text: str) -> None:
    shell.push(Menu(shell, title, [back(shell)], literal(text), theme().goal))


def confirm(shell: Shell, title: str, text: str, label: str, then: Callable[[], object]) -> None:
    def agree() -> None:
        shell.pop()
        then()

    shell.push(Menu(shell, title, [back(shell), Item(label, agree)], text))
