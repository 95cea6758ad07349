"""Square tiles of noise that wrap at their edges."""

from functools import cache

import numpy as np

from game.view.art.pixels import Floats, dice_for

SIDE = 512  # texels: a power of two, so that a mask wraps an index
PLATES = 8  # along a side of the tile of cracks


@cache
def fractal(seed: int, slope: float, longest: float = 3.0) -> Floats:
    """Mean 0 and deviation 1. A steeper `slope` is smoother, and features come about `longest` to a side."""
    waves = np.hypot(np.fft.fftfreq(SIDE, 1 / SIDE)[:, None], np.arange(SIDE // 2 + 1)).astype(np.float32)
    strength = (waves**2 + longest**2) ** (-slope / 2)
    strength[0, 0] = 0
    phase = dice_for(seed).random(waves.shape, np.float32) * (2 * np.pi)
    tile = np.fft.irfft2(strength * (np.cos(phase) + 1j * np.sin(phase)))
    return np.asarray(tile / tile.std(), np.float32)


@cache
def plates() -> Floats:
    """About the distance to the nearest crack between scattered plates, in plates."""
    side = SIDE // 2
    centres = dice_for(0).random((2, PLATES, 1, PLATES, 1), np.float32)
    within = np.arange(side // PLATES, dtype=np.float32) * (PLATES / side)
    nearest = second = np.full((1,), np.inf, np.float32)
    for down, across in np.ndindex(3, 3):
        y, x = np.roll(centres, (1 - down, 1 - across), axis=(1, 3))
        distance = (y + (down - 1) - within[:, None, None]) ** 2 + (x + (across - 1) - within) ** 2
        nearest, second = np.minimum(nearest, distance), np.minimum(second, np.maximum(nearest, distance))
    return (np.sqrt(second) - np.sqrt(nearest)).reshape(side, side)


def sample(tile: Floats, x: Floats, y: Floats) -> Floats:
    """The tile between its texels, where it repeats at every 1 of x and y."""
    side = len(tile)
    x, y = x * side, y * side
    left, top = np.floor(x), np.floor(y)
    x, y = x - left, y - top
    at = top.astype(np.int32) * side + (left.astype(np.int32) & (side - 1))
    right = (at & -side) | ((at + 1) & (side - 1))
    a, b, c, d = (tile.take(index & (side * side - 1)) for index in (at, right, at + side, right + side))
    upper = a + (b - a) * x
    between: Floats = upper + (c + (d - c) * x - upper) * y
    return between
