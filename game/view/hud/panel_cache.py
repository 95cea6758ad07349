"""Panels are redrawn by turns, fifteen times a second: quicker, and their figures can be read."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import Rect, Surface

from game.view.hud.sheet import Sheet

TURNS = 4  # frames
MAX_PUT_OFF = 2  # frames, so that under warp each panel is still redrawn five times a second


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
        self._frame = self._put_off = 0
        self._state: object = None

    def begin(self, state: object, hurried: bool) -> None:
        """A change of `state` redraws them all at once. A hurried frame puts its turn off, a few times at most."""
        self._put_off = self._put_off + 1 if hurried and self._put_off < MAX_PUT_OFF else 0
        self._frame += not self._put_off
        if state != self._state:
            self._panels, self._state = {}, state

    def get(self, name: str, turn: int, make: Callable[[], Sheet | None]) -> Panel | None:
        if name not in self._panels or (self._frame % TURNS == turn and not self._put_off):
            sheet = make()
            self._panels[name] = Panel(sheet.rect, sheet) if sheet else None
        return self._panels[name]
