"""Time in the simulation is counted in ticks."""

TICK_RATE = 60  # ticks a second: one to a frame on a common display
DT = 1.0 / TICK_RATE  # s


def ticks_in(seconds: float) -> int:
    return round(seconds * TICK_RATE)
