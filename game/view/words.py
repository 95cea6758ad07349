"""How figures are written."""

import math


def distance(metres: float) -> str:
    if abs(metres) < 9999.5:
        return f"{metres:,.0f} m"
    return f"{metres / 1000:,.1f} km" if abs(metres) < 1e6 else f"{metres / 1000:,.0f} km"


def roughly(metres: float) -> str:
    """For a label in space, where a last digit would only flicker."""
    return f"{metres / 1000:,.1f} km" if metres >= 995 else distance(round(metres, -1))


def speed(metres_a_second: float) -> str:
    return f"{metres_a_second:,.1f} m/s" if abs(metres_a_second) < 100 else f"{metres_a_second:,.0f} m/s"


def pull(acceleration: float) -> str:
    return f"{acceleration:.1f} m/s²"


def clock(seconds: float) -> str:
    minutes, rest = divmod(max(0, math.floor(seconds)), 60)
    return f"{minutes}:{rest:02d}"


def countdown(seconds: float) -> str:
    return f"{max(0, math.ceil(seconds))} s" if seconds <= 120 else clock(seconds)
