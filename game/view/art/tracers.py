"""Small fast lights: tracers, torpedo flames, ore, and the flash of a hit."""

from collections import deque

import numpy as np
import pygame

from game.content.looks import looks
from game.sim.compiled import Records, kernel
from game.view.art.pixels import Floats, Pixels, pixels_of, ramp
from game.view.art.stamps import MIN_DOT, draw_dots
from game.view.viewport import Viewport

EXPOSURE = 0.035  # s of its travel that a streak shows
MIN_STREAK, MAX_STREAK = 4.0, 46.0  # px
STORM = 1200  # rounds: with more, the tracers shorten, so that they neither hide the ships nor cost more
CALM_FLASH = 0.25  # of the brightness, for a player who has asked for fewer flashes
FLASH_LIFE = 0.3  # s
MAX_FLASHES = 80


def draw_tracers(
    surface: pygame.Surface, view: Viewport, rounds: Records, blend: float, team: int, ours: int, theirs: int
) -> None:
    """Thin lines of light, cheap enough for thousands. The colours are the surface's own."""
    place = float(view.x), float(view.y), float(view.scale), float(blend)
    _trace(pixels_of(surface), view.width, view.height, rounds, place, team, ours, theirs)


@kernel
def _trace(
    pixels: Pixels,
    width: int,
    height: int,
    rounds: Records,
    place: tuple[float, float, float, float],
    team: int,
    ours: int,
    theirs: int,
) -> None:
    eye_x, eye_y, scale, blend = place
    longest = max(MAX_STREAK * min(1.0, STORM / max(len(rounds), 1)), MIN_STREAK)
    for index in range(len(rounds)):
        shot = rounds[index]
        x = width / 2 + (shot.last_x + (shot.x - shot.last_x) * blend - eye_x) * scale
        y = height / 2 - (shot.last_y + (shot.y - shot.last_y) * blend - eye_y) * scale
        dx, dy = shot.line_vx - shot.vx, shot.vy - shot.line_vy
        pace = max(abs(dx), abs(dy), 1e-6)
        steps = int(min(max(pace * EXPOSURE * scale, MIN_STREAK), longest))
        colour = ours if shot.team == team else theirs
        for step in range(
            steps if -MAX_STREAK < x < width + MAX_STREAK and -MAX_STREAK < y < height + MAX_STREAK else 0
        ):
            column, row = int(x + dx / pace * step), int(y + dy / pace * step)
            if 0 <= column < width - 1 and 0 <= row < height - 1:
                # The head is at full strength and two pixels wide; the tail is half of it, over half of what is there.
                tail = ((pixels[row, column] >> 1) & 0x7F7F7F) + ((colour >> 1) & 0x7F7F7F)
                pixels[row, column] = colour if 2 * step < steps else tail
                if 3 * step < steps:
                    pixels[row + (abs(dx) >= pace), column + (abs(dx) < pace)] = colour


def draw_streaks(
    surface: pygame.Surface, view: Viewport, x: Floats, y: Floats, vx: Floats, vy: Floats, size: Floats, colours: Floats
) -> None:
    """`size` is a radius in metres, and `colours` has a column for each."""
    px, py = view.to_screen(x, y)
    seen = np.flatnonzero(
        (np.abs(px - view.width / 2) < view.width / 2 + MAX_STREAK)
        & (np.abs(py - view.height / 2) < view.height / 2 + MAX_STREAK)
    )
    if not len(seen):
        return
    across, up = vx[seen] * EXPOSURE * view.scale, vy[seen] * EXPOSURE * view.scale
    share = np.minimum(1.0, MAX_STREAK / np.maximum(np.sqrt(across * across + up * up), 1e-6))
    across, up = across * share, up * share
    radius = np.clip(size[seen] * view.scale, MIN_DOT + 0.9 * size[seen], 14.0)
    draw_dots(surface, px[seen] - across / 2, py[seen] + up / 2, radius, colours[:, seen], (across, up))


class Flashes:
    """Far cheaper than sparks, since a battle makes hundreds a second."""

    def __init__(self) -> None:
        self._flashes: deque[tuple[float, float, float, float, float, float]] = deque(maxlen=MAX_FLASHES)

    def __len__(self) -> int:
        return len(self._flashes)

    def add(self, x: float, y: float, vx: float, vy: float, seconds: float, size: float = 1.0) -> None:
        self._flashes.append((x, y, vx, vy, size, seconds))

    def draw(self, surface: pygame.Surface, view: Viewport, seconds: float, calm: bool = False) -> None:
        while self._flashes and seconds - self._flashes[0][-1] > FLASH_LIFE:
            self._flashes.popleft()
        if not self._flashes:
            return
        x, y, vx, vy, big, born = np.array(self._flashes).T
        age = np.clip(seconds - born, 0, FLASH_LIFE)
        heat, (px, py) = 1 - age / FLASH_LIFE, view.to_screen(x + vx * age, y + vy * age)
        size, colour = (
            big * min(5.0 + 1.6 * view.scale, 26.0),
            ramp(looks().fire, heat) * heat * (CALM_FLASH if calm else 1),
        )
        draw_dots(surface, px, py, size * (0.4 + 0.6 * heat), colour)
        for turn in (0.0, 2.3, 4.4) if view.scale > 0.6 else ():
            across, up = np.cos(x * 7 + turn) * size * 3 * (1 - heat), np.sin(x * 7 + turn) * size * 3 * (1 - heat)
            draw_dots(surface, px + across, py - up, MIN_DOT + 0.3, colour, (across / 2, up / 2))
