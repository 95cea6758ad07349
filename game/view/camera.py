"""A camera that frames the ship with the well that matters, and eases between framings."""

import math

from game.content.law import FADE_START
from game.sim.bodies import Motion
from game.sim.wells import Well
from game.view.viewport import Viewport

NEAREST = 22.0  # m from the middle to the top of the screen: single sections
FARTHEST = 14_000.0  # m: a whole cell, and a little
CRUISE = 1100.0  # m shown in open space at rest
CRUISE_SECONDS = 3.5  # of travel shown on top of that
FRAME_FROM = 2.2  # reaches: a world this near is framed with the ship
FILL = 0.86  # of the half-height that the framing uses; the rest is for the HUD
EASE = 3.2  # 1/s, of framing
ZOOM_EASE = 14.0  # 1/s, of the player's zoom, which must answer at once


class _Eased:
    """Follows a goal through two lags, so that it starts and ends softly."""

    def __init__(self) -> None:
        self.value = self._middle = math.nan

    def follow(self, goal: float, share: float) -> float:
        if math.isnan(self.value):
            self.value = self._middle = goal
        self._middle += (goal - self._middle) * share
        self.value += (self._middle - self.value) * share
        return self.value


class Camera:
    def __init__(self) -> None:
        self.chosen: float | None = None  # m of half-height, once the player has zoomed
        self._zoom, self._framed, self._lean = _Eased(), _Eased(), _Eased()
        self._focus_x, self._focus_y = _Eased(), _Eased()

    def zoom(self, factor: float) -> None:
        present = self.chosen or (CRUISE if math.isnan(self._zoom.value) else math.exp(self._zoom.value))
        self.chosen = min(max(present / factor, NEAREST), FARTHEST)

    def follow(self, ship: Motion, well: Well | None, size: tuple[int, int], dt: float) -> Viewport:
        share = 1 - math.exp(-EASE * dt)
        framed, lean = _framing(ship, well, size[0] / size[1])
        if well:
            # While the camera is on the ship alone, the focus can jump unseen.
            jump = 1.0 if self._lean.value < 0.01 else share
            self._focus_x.follow(well.x, jump)
            self._focus_y.follow(well.y, jump)
        framed = math.exp(self._framed.follow(math.log(framed), share))
        zoom_share = 1 - math.exp(-ZOOM_EASE * dt)
        half = math.exp(self._zoom.follow(math.log(self.chosen or framed), zoom_share))
        # Zooming in slides the view from the well onto the ship.
        lean = self._lean.follow(lean, share) * min(1.0, half / framed) ** 2.5
        dx = dy = 0.0
        if not math.isnan(self._focus_x.value):
            dx, dy = lean * (self._focus_x.value - ship.x), lean * (self._focus_y.value - ship.y)
        spill = max(1.0, abs(dx) / (FILL * half * size[0] / size[1]), abs(dy) / (FILL * half))
        return Viewport(ship.x + dx / spill, ship.y + dy / spill, size[1] / 2 / half, *size)


def _framing(ship: Motion, well: Well | None, aspect: float) -> tuple[float, float]:
    """The half-height to show, and how far to lean from the ship toward the well."""
    if well is None:
        return min(CRUISE + CRUISE_SECONDS * ship.speed, FARTHEST), 0.0
    r, ring = math.hypot(ship.x - well.x, ship.y - well.y), FADE_START * well.reach
    beyond = max(0.0, r - ring) / 2
    half = (ring + beyond) / FILL / min(1.0, aspect)
    return (half, 1 - beyond / max(r, 1.0)) if half < FARTHEST else (FARTHEST, min(1.0, FARTHEST / (2 * half)))
