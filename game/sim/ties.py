"""What holds a ship to something else. The simulation keeps each kind in a dict, by the ship's id."""

from typing import NamedTuple


class Mooring(NamedTuple):
    """A ship that stands on its tail on a world, or on the ship or station that it is docked with."""

    target: str
    bearing: float  # degrees from the target's centre, in the target's own frame


class Tether(NamedTuple):
    target: str
    length: float  # m, between the two centres of mass


class Slot(NamedTuple):
    """A station's place on its ring."""

    well: str
    radius: float  # m
    bearing: float  # degrees, as it was or would have been on the first tick
    clockwise: bool
