"""Panels are redrawn by turns, fifteen times a second: quicker, and their figures can be read."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface

from game.view.hud.sheet import Sheet

TURNS = 4  # frames


@dataclass
class Panel:
    rect: Rect
    sheet: Sheet | None  # until it has been drawn
    picture: Surface | None = None

    def draw(self, surface: Surface) -> None:
        if self.sheet:
            self.sheet.draw()
            self.sheet.empty()
            self.sheet, self.picture = None, surface.subsurface(self.rect.clip(surface.get_rect())).copy()
        elif self.picture:
            surface.blit(self.picture, self.rect.clip(surface.get_rect()))


class PanelCache:
    def __init__(self) -> None:
        self._panels: dict[str, Panel | None] = {}
        self._frame = 0
        self._state: object = None

    def begin(self, state: object) -> None:
        """A change of `state` redraws them all at once."""
        self._frame += 1
        if state != self._state:
            self._panels, self._state = {}, state

    def get(self, name: str, turn: int, make: Callable[[], Sheet | None]) -> Panel | None:
        if name not in self._panels or self._frame % TURNS == turn:
            sheet = make()
            self._panels[name] = Panel(sheet.rect, sheet) if sheet else None
        return self._panels[name]
