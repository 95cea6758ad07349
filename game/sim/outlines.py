"""The outlines that rocks come in, shared by their colliders and their art."""

import math
import random
from functools import cache

OUTLINES = 24  # enough that neighbours rarely look alike, and few enough to cache art for each


@cache
def rock_outline(number: int) -> tuple[tuple[float, float], ...]:
    """A convex anticlockwise polygon whose farthest corners are 1 from the origin."""
    dice = random.Random(number)
    corners = 6 + number % 4
    squash = dice.uniform(0.74, 0.96)
    bearings = [math.tau * (i + dice.uniform(-0.28, 0.28) * (i > 0)) / corners for i in range(corners)]
    return tuple((math.cos(bearing), squash * math.sin(bearing)) for bearing in bearings)
