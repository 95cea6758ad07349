"""Frames the table in the room that the panels leave, until the player looks elsewhere."""

import math
from collections.abc import Iterable, Sequence

from pygame import Rect

from game.content.boards import EDGE
from game.plotting.extent import Circle
from game.plotting.moves import on_table
from game.view.viewport import Viewport

BORDER = 2.5  # inches round what is framed
NEAREST, FARTHEST = 10.0, 3 * EDGE  # inches from the top of the screen to the bottom
NEAREST_FRAMED = 26.0
EASE = 6.0  # 1/s
SETTLED = 0.3  # px from its goal at which the view stops, so that its picture can be kept


class TableCamera:
    def __init__(self) -> None:
        self.framing = True
        self._goal: tuple[complex, float] = 0j, NEAREST_FRAMED  # the middle of the screen, and inches up it
        self._shown: tuple[complex, float] | None = None

    def frame(self, circles: Iterable[Circle], rooms: Sequence[Rect], screen: Rect) -> None:
        """In whichever room shows them largest."""
        corners = [at + (radius + BORDER) * way for at, radius in circles for way in (1 + 1j, -1 - 1j)] or [0j]
        across, up = [corner.real for corner in corners], [corner.imag for corner in corners]
        width, height = max(across) - min(across), max(up) - min(up)
        each, room = min(
            ((max(width / max(r.width, 1), height / max(r.height, 1)), r) for r in rooms), key=lambda fit: fit[0]
        )
        span = min(max(each * screen.height, NEAREST_FRAMED), FARTHEST)
        shift = complex(screen.centerx - room.centerx, room.centery - screen.centery) * span / screen.height
        self._goal = complex(min(across) + width / 2, min(up) + height / 2) + shift, span

    def keep_in(self, place: complex, room: Rect, screen: Rect) -> None:
        """Pans no more than it takes to bring a place into a room."""
        middle, span = self._goal
        view = Viewport(middle.real, middle.imag, screen.height / span, *screen.size)
        x, y = view.to_screen(place.real, place.imag)
        inside = view.to_space(min(max(x, room.left), room.right), min(max(y, room.top), room.bottom))
        self._goal = middle + place - complex(*inside), span

    def reframe(self) -> None:
        self.framing = True

    def pan(self, by: complex) -> None:
        middle, span = self._shown or self._goal
        self._goal = self._shown = on_table(middle + by), span
        self.framing = False

    def zoom(self, factor: float, about: complex | None) -> None:
        middle, was = self._goal
        about = middle if about is None else about
        span = min(max(was / factor, NEAREST), FARTHEST)
        self._goal, self.framing = (on_table(about + (middle - about) * span / was), span), False

    def view(self, size: tuple[int, int], dt: float) -> Viewport:
        (middle, span), (goal, goal_span) = self._shown or self._goal, self._goal
        share = 1 - math.exp(-EASE * dt * (1 if self.framing else 2.5))
        middle, span = middle + (goal - middle) * share, span + (goal_span - span) * share
        if (abs(goal - middle) + abs(goal_span - span)) * size[1] / span < SETTLED:
            middle, span = self._goal
        self._shown = middle, span
        return Viewport(middle.real, middle.imag, size[1] / span, *size)
