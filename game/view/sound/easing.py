"""Moves a level toward its goal at a bounded pace."""


def toward(level: float, goal: float, most: float) -> float:
    return min(max(goal, level - most), level + most)


def unit(value: float) -> float:
    """Held to 0..1, with NaN as 0."""
    return min(value, 1.0) if value > 0 else 0.0
