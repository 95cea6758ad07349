"""What stands on the plotting table. Lengths are in inches, but a world's diameter is in km."""

from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from game.content.faults import did_you_mean, quote
from game.content.fields import AnyCase, Model, Name, Pair, Positive, refers_to
from game.content.shipped import read_asset

KM_PER_INCH = 1000.0
ZONE_LIMITS = 2, 4, 8, 16, 32, 64, 128, 256  # inches from the surface
NOTCH = 0.5  # inches: a manoeuvre is a whole number of these each way, so that every device can plot the same ones
EDGE = 2000.0  # inches from the middle to each side of the table: room for the widest zones of the largest world
MAX_PIECES = 24  # worlds, and as many ships
MAX_THRUST = 12.0  # inches a turn: twice Earth's hardest pull
MAX_TRAIL = 60  # turns
DIAMETERS = 1.0, 1_500_000.0  # km: up to the Sun
GRAVITIES = 0.0, 30.0  # g: likewise

_Inches = Annotated[float, Field(ge=-EDGE, le=EDGE)]
_Stride = Annotated[float, Field(ge=-2 * EDGE, le=2 * EDGE)]
Place = Annotated[tuple[_Inches, _Inches], Pair]
Vector = Annotated[tuple[_Stride, _Stride], Pair]
Diameter = Annotated[float, Field(ge=DIAMETERS[0], le=DIAMETERS[1])]
Gravity = Annotated[float, Field(ge=GRAVITIES[0], le=GRAVITIES[1])]
Zones = Annotated[tuple[Annotated[int, Field(ge=0, le=250)], ...], Field(max_length=len(ZONE_LIMITS))]


class AuthoredWorld(Model):
    name: Name
    inches: Positive
    diameter: Diameter
    gravity: Gravity
    zones: Zones
    look: Name


class TableWorlds(Model):
    worlds: dict[str, AuthoredWorld]


@cache
def authored_worlds() -> dict[str, AuthoredWorld]:
    return read_asset("table.yaml", TableWorlds).worlds


def _authored(kind: str) -> str:
    if kind not in (kinds := authored_worlds()):
        raise ValueError(f"expected one of {', '.join(kinds)}, not {quote(kind)}{did_you_mean(kind, kinds)}")
    return kind


class TableWorld(Model):
    """One of the authored kinds, or else a custom world with a diameter and a gravity."""

    at: Place = (0.0, 0.0)
    kind: Annotated[Name, AnyCase, AfterValidator(_authored)] | None = None
    name: Name | None = None
    diameter: Diameter | None = None
    gravity: Gravity | None = None
    zones: Zones | None = None  # in place of the formula's
    look: Annotated[Name, refers_to("look")] | None = None

    @model_validator(mode="after")
    def _authored_or_custom(self) -> Self:
        if self.kind and (self.diameter, self.gravity, self.zones) != (None, None, None):
            raise ValueError("expected a kind or else a diameter, gravity and zones of its own, not both")
        if not self.kind and (self.diameter is None or self.gravity is None):
            raise ValueError(f"expected a kind ({', '.join(authored_worlds())}), or a diameter in km and a gravity")
        return self

    @property
    def title(self) -> str:
        return self.name or (authored_worlds()[self.kind].name if self.kind else "World")

    @property
    def radius(self) -> float:
        return (authored_worlds()[self.kind].inches if self.kind else (self.diameter or 0.0) / KM_PER_INCH) / 2


class TableShip(Model):
    name: Name = "Ship"
    at: Place
    vector: Vector = (0.0, 0.0)
    thrust: Annotated[float, Field(ge=0, le=MAX_THRUST)] = 0.0
    design: Annotated[Name, refers_to("design")] = "cutter"  # only for its picture


class PlayedShip(TableShip):
    """A ship in the middle of a game."""

    burn: Vector = (0.0, 0.0)
    trail: Annotated[tuple[Place, ...], Field(max_length=MAX_TRAIL)] = ()
    fate: Annotated[str, Field(max_length=120)] = ""


class Board(Model):
    """A sandbox, as it is saved."""

    turns: Annotated[int, Field(ge=0)] = 0
    worlds: Annotated[tuple[TableWorld, ...], Field(max_length=MAX_PIECES)] = ()
    ships: Annotated[tuple[PlayedShip, ...], Field(max_length=MAX_PIECES)] = ()
