"""A menu in a panel over whatever screen is beneath. It works by mouse alone or by keyboard alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import pygame
from pygame import Event, Rect, Surface

from game.content.keys import key_label
from game.content.theme import theme
from game.ui.controls import pressed_action
from game.ui.screen import Screen, Shell
from game.view import strokes
from game.view.hud.sheet import Sheet
from game.view.ink import Colour, Ink, Style

T = TypeVar("T")
ROW = 50  # px
_STEPS = {pygame.KSCAN_UP: -1, pygame.KSCAN_W: -1, pygame.KSCAN_DOWN: 1, pygame.KSCAN_S: 1, pygame.KSCAN_TAB: 1}
_TURNS = {pygame.KSCAN_LEFT: -1, pygame.KSCAN_A: -1, pygame.KSCAN_RIGHT: 1, pygame.KSCAN_D: 1}
_CONFIRM = pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER


@dataclass
class Item:
    label: str
    choose: Callable[[], object]
    action: str | None = None  # a key that chooses it at once
    about: str = ""  # shown while it is lit
    note: str = ""  # at its right end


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
        self.value, self._values, self._changed, self._show = value, values, changed, show

    def turn(self, step: int, wrap: bool = False) -> None:
        """A range of numbers stops at its ends, so that a volume cannot jump from silent to full."""
        place = self._values.index(self.value) if self.value in self._values else -step
        if wrap or not isinstance(self._values, range) or 0 <= place + step < len(self._values):
            self.pick(self._values[(place + step) % len(self._values)])

    def pick(self, value: T) -> None:
        self.value, self.note = value, self._show(value)
        self._changed(value)


class Menu(Screen):
    width = 520  # px
    aside = False  # at the left, so that what is behind stays in view

    def __init__(self, shell: Shell, title: str, items: Sequence[Item], text: str = "", colour: Colour | None = None):
        super().__init__(shell)
        self.title, self.items, self.text, self.colour = title, list(items), text, colour or theme().text
        self.chosen = self._top = 0
        self._buttons: dict[int, Rect] = {}
        self._less: dict[int, Rect] = {}  # the part of a choice that steps it back

    def handle(self, event: Event) -> None:
        lit, notes, screens = self.chosen, [item.note for item in self.items], list(self.shell.screens)
        self._handle(event)
        if screens != self.shell.screens:
            self.shell.speaker.play("ui_back" if len(self.shell.screens) < len(screens) else "ui_choose")
        elif (lit, notes) != (self.chosen, [item.note for item in self.items]):
            self.shell.speaker.play("ui_move")

    def _handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.chosen = min(max(self.chosen - event.y, 0), len(self.items) - 1)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            under = next((index for index, rect in self._buttons.items() if rect.collidepoint(event.pos)), None)
            if under is not None and under < len(self.items):
                self.chosen, item = under, self.items[under]
                if getattr(event, "button", None) == pygame.BUTTON_LEFT:
                    stepping_back = under in self._less and self._less[under].collidepoint(event.pos)
                    item.turn(-1 if stepping_back else 1) if isinstance(item, Choice) else item.choose()

    def _press(self, event: Event) -> None:
        action, lit = pressed_action(event), self.items[self.chosen]
        if item := next((item for item in self.items if action and item.action == action), None):
            item.choose()
        elif event.scancode in _STEPS:
            self.chosen = (self.chosen + _STEPS[event.scancode]) % len(self.items)
        elif event.scancode in _TURNS and isinstance(lit, Choice):
            lit.turn(_TURNS[event.scancode])
        elif event.scancode in _CONFIRM:
            lit.choose()

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        screens = self.shell.screens
        screens[screens.index(self) - 1].draw_backdrop(surface, dt)

    def draw(self, surface: Surface, dt: float) -> None:
        self.draw_backdrop(surface, dt)
        ink = Ink(surface)
        sheet = Sheet(ink, self.width)
        if self.title:
            sheet.image(ink.render(self.title, Style.HEADLINE, self.colour, sheet.inner))
        if self.text:
            sheet.gap(4)
            sheet.paragraph(self.text, Style.BODY, theme().text)
        self.fill(sheet)
        sheet.gap(6)
        self._add_buttons(sheet)
        self.position(sheet).draw()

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
        room = ink.bounds.height - self.headroom(ink) - sheet.rect.height - ink.px(60) * explained
        rows = len(self.items) if room >= len(self.items) * ink.px(ROW) else max(1, room // ink.px(ROW) - 1)
        self.chosen = min(self.chosen, len(self.items) - 1)
        self._top = max(0, min(max(self._top, self.chosen - rows + 1), self.chosen, len(self.items) - rows))
        self._buttons, self._less = {}, {}
        for index in range(self._top, self._top + rows):
            sheet.add(ink.px(ROW), partial(self._draw_button, ink, index))
        if rows < len(self.items):
            sheet.figure("Scroll for more", f"{self.chosen + 1} of {len(self.items)}", theme().dim)
        if explained:
            about = ink.paragraph(self.items[self.chosen].about, Style.BODY, theme().dim, sheet.inner)
            sheet.add(ink.px(60), lambda row: ink.surface.blit(about, row.move(0, ink.px(6)), (0, 0, *row.size)))

    def _draw_button(self, ink: Ink, index: int, row: Rect) -> None:
        item: Item | Choice[Any] = self.items[index]
        lit, rect, pad = index == self.chosen, row.inflate(0, -ink.px(7)), ink.px(16)
        self._buttons[index] = rect
        ink.panel(rect, theme().own if lit else None)
        colour, right = theme().own if lit else theme().text, rect.right - pad
        if item.action:
            right = ink.place(ink.key_cap(key_label(item.action)), (right, rect.centery), "midright").left - pad
        if isinstance(item, Choice):
            left, right = rect.centerx + pad, right - pad // 2
            ink.text(
                item.note, ((left + right) // 2, rect.centery), Style.LEAD, colour, "center", right - left - 2 * pad
            )
            for x, way in ((left, -1), (right, 1)):
                strokes.outline(ink.surface, colour, (x, rect.centery), strokes.arrowhead(ink.px(8), way, 0), True)
            self._less[index], right = Rect(left - pad, rect.y, (right - left) // 3 + pad, rect.height), left - pad
        elif item.note:
            right = ink.text(
                item.note, (right, rect.centery), Style.NOTE, theme().dim, "midright", rect.width // 2
            ).left
        ink.text(item.label, (rect.x + pad, rect.centery), Style.LEAD, colour, "midleft", right - rect.x - pad - 4)


def back(shell: Shell, label: str = "Back") -> Item:
    return Item(label, shell.pop, "menu")


def tell(shell: Shell, title: str, text: str) -> None:
    shell.push(Menu(shell, title, [back(shell)], text, theme().goal))
