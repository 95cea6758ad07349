"""The one light that everything is lit by."""

import math

import numpy as np

from game.view.art.pixels import Floats, smoothstep

SUN_BEARING = math.radians(140)  # toward the upper left
SUN_HEIGHT = math.radians(25)  # above the plane: a world is then a little over half lit
SUN_X, SUN_Y = math.cos(SUN_BEARING), math.sin(SUN_BEARING)  # toward the sun in the plane, y up
SUN = (SUN_X * math.cos(SUN_HEIGHT), SUN_Y * math.cos(SUN_HEIGHT), math.sin(SUN_HEIGHT))
PENUMBRA = 0.15  # world radii each side of a shadow's edge, so that nothing blinks on entering it


def sunlight(dx: Floats, dy: Floats, world_radius: float) -> Floats:
    """0 in a world's shadow to 1 outside it, at offsets from the world's centre."""
    off_axis = np.abs(dx * SUN_Y - dy * SUN_X) / max(world_radius, 1e-9)
    return np.where(dx * SUN_X + dy * SUN_Y > 0, 1.0, smoothstep(1 - PENUMBRA, 1 + PENUMBRA, off_axis))
