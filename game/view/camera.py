"""A camera that frames the ship with the well that matters, and eases between framings."""

import math
from typing import NamedTuple

from game.sim.bodies import Motion
from game.view.viewport import Viewport

NEAREST = 22.0  # m from the middle to the top of the screen: single sections
FARTHEST = 14_000.0  # m: a whole cell, and a little
CRUISE = 1100.0  # m shown in open space at rest
CRUISE_SECONDS = 3.5  # of travel shown on top of that
FILL = 0.82  # of the half-height that the framing uses; the rest is for the HUD
CLEAR = 0.74  # of the half-height that the ship stays within, which keeps it above the key bar
EASE = 3.2  # 1/s, of framing
ZOOM_EASE = 14.0  # 1/s, of the player's zoom, which must answer at once
SHAKE, SHAKE_DECAY = 0.016, 7.0  # of the half-height at most, and 1/s


class Focus(NamedTuple):
    """A circle to keep in view along with the ship."""

    x: float
    y: float
    radius: float
    snug: bool = True  # the ship may be at the edge of the framing; otherwise it gets the same room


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

    def shift(self, amount: float) -> None:
        self.value, self._middle = self.value + amount, self._middle + amount


class Camera:
    def __init__(self) -> None:
        self.chosen: float | None = None  # m of half-height, once the player has zoomed
        self._zoom, self._framed = _Eased(), _Eased()
        self._across, self._up = _Eased(), _Eased()  # m from the ship to the middle of the screen
        self.shakes = True
        self._shake = self._time = 0.0
        self._last: tuple[Motion, Focus | None] | None = None

    def jolt(self, strength: float) -> None:
        self._shake = max(self._shake, strength * self.shakes)

    def zoom(self, factor: float) -> None:
        present = self.chosen or (CRUISE if math.isnan(self._zoom.value) else math.exp(self._zoom.value))
        self.chosen = min(max(present / factor, NEAREST), FARTHEST)

    def follow(self, ship: Motion, focus: Focus | None, size: tuple[int, int], dt: float) -> Viewport:
        share = 1 - math.exp(-EASE * dt)
        framed, lean = _framing(ship, focus, size[0] / size[1])
        aim = (lean * (focus.x - ship.x), lean * (focus.y - ship.y)) if focus else (0.0, 0.0)
        if self._last and focus and focus == self._last[1]:
            # The ship's own travel is no change of framing. Easing it too would make a framed world wobble.
            was = self._last[0]
            lean_was = _framing(was, focus, size[0] / size[1])[1]
            self._across.shift(aim[0] - lean_was * (focus.x - was.x))
            self._up.shift(aim[1] - lean_was * (focus.y - was.y))
        self._last = ship, focus
        dx, dy = self._across.follow(aim[0], share), self._up.follow(aim[1], share)
        framed = math.exp(self._framed.follow(math.log(framed), share))
        zoom_share = 1 - math.exp(-ZOOM_EASE * dt)
        half = math.exp(self._zoom.follow(math.log(self.chosen or framed), zoom_share))
        # Zooming in slides the view from the well onto the ship.
        slide = min(1.0, half / framed) ** 2.5
        dx, dy = dx * slide, dy * slide
        spill = max(1.0, abs(dx) / (FILL * half * size[0] / size[1]), abs(dy) / (CLEAR * half))
        self._time, self._shake = self._time + dt, self._shake * math.exp(-SHAKE_DECAY * dt)
        sway = SHAKE * half * self._shake
        x, y = (
            ship.x + dx / spill + sway * math.sin(71 * self._time),
            ship.y + dy / spill + sway * math.sin(89 * self._time),
        )
        return Viewport(x, y, size[1] / 2 / half, *size)


def _framing(ship: Motion, focus: Focus | None, aspect: float) -> tuple[float, float]:
    """The half-height to show, and how far to lean from the ship toward the focus."""
    if focus is None:
        return min(CRUISE + CRUISE_SECONDS * ship.speed, FARTHEST), 0.0
    r, ring = math.hypot(ship.x - focus.x, ship.y - focus.y), focus.radius
    if not focus.snug:
        return min((r / 2 + ring) / FILL, FARTHEST), 0.5
    beyond = max(0.0, r - ring) / 2
    half = (ring + beyond) / FILL / min(1.0, aspect)
    return (half, 1 - beyond / max(r, 1.0)) if half < FARTHEST else (FARTHEST, min(1.0, 0.7 * FARTHEST / r))
