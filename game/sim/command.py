"""The one way that anyone, player or computer, flies a ship."""

from typing import NamedTuple


class Command(NamedTuple):
    throttle: float = 0.0  # 0 to 1 of the drive
    turn: float = 0.0  # -1 to 1 of the top turn rate, anticlockwise
    heading: float | None = None  # rad to settle on; overrides `turn`
    forward: float = 0.0  # -1 to 1 of the RCS
    port: float = 0.0
    fire: float | None = None  # rad: the bearing to fire the turrets along, by hand

    @property
    def steers(self) -> bool:
        return self[:5] != IDLE[:5]


IDLE = Command()
