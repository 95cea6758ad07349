"""Pixels as arrays, and the colour arithmetic that the art shares."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias, cast

import numpy as np
import pygame
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Pixels: TypeAlias = NDArray[np.uint32]  # 0xAARRGGBB, by row and then column
Channels: TypeAlias = NDArray[np.uint8]
Rgb: TypeAlias = tuple[int, int, int]

RAMP_STEPS = 1024  # finer than 8-bit colour can show


def pixels_of(surface: pygame.Surface) -> Pixels:
    """The surface's own memory, locked while the array lives. A subsurface's rows run past its width."""
    if surface.get_bytesize() != 4:
        raise ValueError(f"expected a 32-bit surface, not one of {surface.get_bitsize()} bits")
    pixels = np.frombuffer(cast(bytearray, surface.get_buffer()), np.uint32)
    return pixels.reshape(surface.get_height(), surface.get_pitch() // 4)


def surface_of(pixels: Pixels) -> pygame.Surface:
    """A surface that shares the array's memory."""
    return pygame.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")


def resized(pixels: Pixels, width: int, height: int) -> Pixels:
    return pixels_of(pygame.transform.smoothscale(surface_of(pixels), (width, height))).copy()


def pack(rgb: Floats, alpha: Floats | None = None) -> Pixels:
    """From red, green and blue planes of 0 to 255. With no alpha, a stamp adds it as light."""
    red, green, blue = np.clip(rgb, 0, 255).astype(np.uint32)
    packed: Pixels = red << 16 | green << 8 | blue
    if alpha is not None:
        packed |= alpha.astype(np.uint32) << 24
    return packed


@lru_cache(maxsize=64)
def _ramp_table(stops: tuple[Rgb, ...]) -> Floats:
    at = np.linspace(0, len(stops) - 1, RAMP_STEPS)
    return np.array([np.interp(at, range(len(stops)), plane) for plane in np.transpose(stops)], np.float32)


def ramp(stops: Sequence[Rgb], share: Floats) -> Floats:
    """Red, green and blue planes for shares of the way along evenly spaced stops."""
    return _ramp_table(tuple(stops)).take((share * (RAMP_STEPS - 1)).astype(np.intp), axis=1, mode="clip")


def planes(colour: Rgb) -> Floats:
    """One colour, shaped to broadcast against the planes of an image."""
    return np.array(colour, np.float32).reshape(3, 1, 1)


def smoothstep(low: float, high: float, value: Floats) -> Floats:
    share = np.minimum(np.maximum((value - low) * (1 / (high - low)), 0), 1)
    eased: Floats = share * share * (3 - 2 * share)
    return eased


def dice_for(seed: int) -> np.random.Generator:
    return np.random.default_rng(int(seed) % 2**64)
