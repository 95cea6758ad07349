"""A menu in a panel over whatever screen is beneath. It works by mouse alone or by keyboard alone."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Event, Rect, Surface

from game.content.keys import key_label
from game.content.theme import theme
from game.ui.controls import pressed_action
from game.ui.screen import Screen, Shell
from game.view.hud.sheet import Sheet
from game.view.ink import Colour, Ink, Style

MAX_ROWS = 8  # shown at once; a longer menu scrolls
_STEPS = {pygame.KSCAN_UP: -1, pygame.KSCAN_W: -1, pygame.KSCAN_DOWN: 1, pygame.KSCAN_S: 1, pygame.KSCAN_TAB: 1}
_CONFIRM = pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_SPACE


class Item(NamedTuple):
    label: str
    choose: Callable[[], object]
    action: str | None = None  # a key that chooses it at once


class Menu(Screen):
    width = 520  # px

    def __init__(self, shell: Shell, title: str, items: Sequence[Item], text: str = "", colour: Colour | None = None):
        super().__init__(shell)
        self.title, self.items, self.text, self.colour = title, list(items), text, colour or theme().text
        self.chosen = self._top = 0
        self._buttons: dict[int, Rect] = {}

    def handle(self, event: Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.chosen = min(max(self.chosen - event.y, 0), len(self.items) - 1)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            under = next((index for index, rect in self._buttons.items() if rect.collidepoint(event.pos)), None)
            if under is not None:
                self.chosen = under
                if getattr(event, "button", None) == pygame.BUTTON_LEFT:
                    self.items[under].choose()

    def _press(self, event: Event) -> None:
        action = pressed_action(event)
        if item := next((item for item in self.items if action and item.action == action), None):
            item.choose()
        elif event.scancode in _STEPS:
            self.chosen = (self.chosen + _STEPS[event.scancode]) % len(self.items)
        elif event.scancode in _CONFIRM:
            self.items[self.chosen].choose()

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
        sheet.gap(10)
        self._add_buttons(sheet)
        self.position(sheet).draw()

    def fill(self, sheet: Sheet) -> None:
        """Adds whatever goes between the text and the buttons."""

    def position(self, sheet: Sheet) -> Sheet:
        return sheet.place(sheet.ink.bounds.center, "center")

    def _add_buttons(self, sheet: Sheet) -> None:
        self._top = min(max(self._top, self.chosen - MAX_ROWS + 1), self.chosen)
        self._buttons = {}
        for index in range(self._top, min(self._top + MAX_ROWS, len(self.items))):
            sheet.add(sheet.ink.px(52), partial(self._draw_button, sheet.ink, index))
        if len(self.items) > MAX_ROWS:
            sheet.figure("Scroll for more", f"{self.chosen + 1} of {len(self.items)}", theme().dim)

    def _draw_button(self, ink: Ink, index: int, row: Rect) -> None:
        item, lit, rect = self.items[index], index == self.chosen, row.inflate(0, -ink.px(8))
        self._buttons[index] = rect
        ink.panel(rect, theme().own if lit else None)
        left, colour = (rect.x + ink.px(16), rect.centery), theme().own if lit else theme().text
        ink.text(item.label, left, Style.LEAD, colour, "midleft", rect.width - ink.px(80 if item.action else 32))
        if item.action:
            ink.place(ink.key_cap(key_label(item.action)), (rect.right - ink.px(12), rect.centery), "midright")


def back(shell: Shell, label: str = "Back") -> Item:
    return Item(label, shell.pop, "menu")


def tell(shell: Shell, title: str, text: str) -> None:
    shell.push(Menu(shell, title, [back(shell)], text, theme().goal))
