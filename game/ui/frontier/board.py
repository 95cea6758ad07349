"""The controls of a page, which are noted as it is drawn. The mouse or the arrows move the focus among them."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Event, Rect

from game.content.theme import theme
from game.ui.controls import nav_of
from game.view.ink import Ink, Style, faded
from game.view.sound.speaker import Speaker

WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SIDEWAYS = 3.0  # times as far that a control counts for lying off to one side of the way pressed
_MOUSE = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL


class Control(NamedTuple):
    rect: Rect
    press: Callable[[], object]
    steer: Callable[[str], bool] | None = None  # returns whether it had a use for the arrow
    mouse: Callable[[Event, tuple[int, int]], object] | None = None  # without one, a click presses it
    focusable: bool = True
    wrap: Callable[[str], object] | None = None  # for an arrow with nowhere to go
    takes_right_click: bool = False  # which otherwise goes back


def is_click(event: Event, button: int = pygame.BUTTON_LEFT) -> bool:
    return bool(event.type == pygame.MOUSEBUTTONDOWN and event.button == button)


class Board:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        self.controls: dict[str, Control] = {}
        self.focus = ""
        self.cursor: tuple[int, int] | None = None  # until a key is pressed

    def begin(self) -> None:
        self.controls = {}

    def end(self) -> None:
        if self.focus not in self.controls:
            self.focus = next((name for name, control in self.controls.items() if control.focusable), "")

    def add(self, name: str, control: Control) -> bool:
        """Returns whether it is lit. The first to be added has the focus, if no other does."""
        self.controls[name] = control
        if not control.focusable:
            return self.hovers(control.rect)
        self.focus = self.focus or name
        return self.focus == name

    def hovers(self, rect: Rect) -> bool:
        return self.cursor is not None and rect.collidepoint(self.cursor)

    def button(
        self,
        ink: Ink,
        rect: Rect,
        label: str,
        press: Callable[[], object],
        on: bool = False,
        focusable: bool = True,
        state: str = "",
    ) -> None:
        """`state` follows the label, and is no part of its name."""
        lit, colours = self.add(label, Control(rect, press, focusable=focusable)), theme()
        ink.panel(rect, colours.own if lit else faded(colours.goal, 0.75) if on else None)
        colour = colours.own if lit else colours.goal if on else colours.text
        ink.text(label + state, rect.center, Style.BODY, colour, "center", rect.width - ink.px(8))

    def goes_back(self, event: Event) -> bool:
        """By its key or by a right click, as in a menu."""
        if not is_click(event, pygame.BUTTON_RIGHT):
            return nav_of(event) == "back"
        self.cursor = event.pos
        return not any(it.takes_right_click and self.hovers(it.rect) for it in self.controls.values())

    def handle(self, event: Event) -> None:
        if event.type in _MOUSE:
            self._point(event)
        elif (nav := nav_of(event)) and (control := self.controls.get(self.focus)):
            self.cursor = None
            if nav == "confirm":
                control.press()
            elif nav in WAYS:
                self._steer(control, nav)

    def _steer(self, control: Control, way: str) -> None:
        if not (control.steer and control.steer(way)):
            if neighbour := self._neighbour(control.rect, *WAYS[way]):
                self.focus = neighbour
            elif control.wrap:
                control.wrap(way)
        self.speaker.play("ui_move")

    def _point(self, event: Event) -> None:
        self.cursor = getattr(event, "pos", self.cursor)
        under = next((name for name, it in reversed(self.controls.items()) if self.hovers(it.rect)), None)
        if under is None or self.cursor is None:
            return
        control = self.controls[under]
        if control.focusable and self.focus != under:
            self.focus = under
            self.speaker.play("ui_move")
        if control.mouse:
            control.mouse(event, self.cursor)
        elif is_click(event):
            control.press()

    def _neighbour(self, start: Rect, dx: int, dy: int) -> str | None:
        def remoteness(rect: Rect) -> float:
            across = max(rect.left - start.right, start.left - rect.right, 0)
            down = max(rect.top - start.bottom, start.top - rect.bottom, 0)
            return across + SIDEWAYS * down if dx else down + SIDEWAYS * across

        def lies_that_way(rect: Rect) -> bool:
            beyond = dx * (rect.centerx - start.centerx) + dy * (rect.centery - start.centery)
            return 2 * beyond > (start.width if dx else start.height)

        ahead = [name for name, it in self.controls.items() if it.focusable and lies_that_way(it.rect)]
        return min(ahead, key=lambda name: remoteness(self.controls[name].rect), default=None)
