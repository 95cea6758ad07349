"""A scenario: wells, ships, rocks and a script."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from game.content import law
from game.content.beats import Area, Beat, Objective
from game.content.cast import Speaker
from game.content.cells import MAX_CELL
from game.content.document import MAX_BODIES
from game.content.fields import (
    AnyCase,
    BodyId,
    BodyRef,
    FactionRef,
    Model,
    Name,
    Pair,
    Point,
    Seed,
    ShipRef,
    Text,
    Velocity,
    WellRef,
    declares,
    refers_to,
)
from game.content.orders import Order

MAX_MASS = 1e9  # a reach of 632 km
MIN_RADIUS = 1.0  # m: anything thinner could slip between two steps of a fast contact
MAX_ROCK_RADIUS = 2000.0  # m: past this, make it a world

RockRadius = Annotated[float, Field(ge=MIN_RADIUS, le=MAX_ROCK_RADIUS)]
CellIndex = Annotated[int, Field(ge=-MAX_CELL, le=MAX_CELL)]
Radius = Annotated[float, Field(ge=MIN_RADIUS, le=1e6)]


class WellSpec(Model):
    id: BodyId
    at: Point
    anchor: bool = False
    radius: Radius
    mass: Annotated[float, Field(gt=0, le=MAX_MASS)]
    name: Name | None = None
    title: Name | None = None
    look: Annotated[Name, refers_to("look")] = "rock"

    @field_validator("mass")
    @classmethod
    def _can_be_escaped(cls, mass: float, info: ValidationInfo) -> float:
        if (radius := info.data.get("radius")) is None:
            return mass
        if radius > law.reach_of(mass) and not info.data.get("anchor"):
            raise ValueError(
                f"expected a reach beyond the radius of {radius:,.0f} m, but this mass reaches only "
                f"{law.reach_of(mass):,.0f} m; raise the mass or shrink the radius"
            )
        if (pull := law.surface_pull_of(mass, radius)) > law.MAX_SURFACE_PULL:
            raise ValueError(
                f"expected a surface pull of at most {law.MAX_SURFACE_PULL:g} m/s², not {pull:,.2f}; "
                "lower the mass or widen the radius"
            )
        return mass


class ShipSpec(Model):
    id: BodyId
    design: Annotated[Name, refers_to("design")]
    at: Point
    velocity: Velocity = (0.0, 0.0)
    heading: float = 0.0
    name: Name | None = None
    pilot: Annotated[Literal["player", "ai"], AnyCase] | None = None
    faction: FactionRef | None = None
    order: Order | None = None

    @field_validator("order")
    @classmethod
    def _has_someone_to_obey(cls, order: Order, info: ValidationInfo) -> Order:
        if info.data.get("pilot", "faulty") is None:
            raise ValueError("expected a pilot, player or ai, on a ship that has an order")
        if order.target is not None and order.target == info.data.get("id"):
            raise ValueError("expected a target other than the ship itself")
        return order


class RockSpec(Model):
    id: BodyId
    at: Point
    velocity: Velocity = (0.0, 0.0)
    radius: RockRadius


class BeaconSpec(Model):
    id: BodyId
    at: Point


def _in_order(sizes: tuple[float, float]) -> tuple[float, float]:
    return min(sizes), max(sizes)


class RingSpec(Model):
    """Dust round a well, with a few solid rocks on circular orbits in it."""

    well: WellRef
    inner: Radius
    outer: Radius
    rocks: Annotated[int, Field(ge=0, le=MAX_BODIES)] = 0
    rock_radius: Annotated[tuple[RockRadius, RockRadius], AfterValidator(_in_order)] = (4.0, 18.0)
    clockwise: bool = False

    @model_validator(mode="after")
    def _has_width(self) -> Self:
        if self.outer <= self.inner:
            raise ValueError(f"expected `outer` to be more than `inner`, {self.inner:,.0f} m")
        return self


class Group(Model):
    """Bodies that are not there until a script spawns them. With `near`, they start from that body's motion."""

    id: Annotated[Name, declares("group")]
    near: BodyRef | None = None
    ships: tuple[ShipSpec, ...] = ()
    asteroids: tuple[RockSpec, ...] = ()
    rings: tuple[RingSpec, ...] = ()
    beacons: tuple[BeaconSpec, ...] = ()


class SectorShip(Model):
    id: BodyId
    design: Annotated[Name, refers_to("design")]
    at: Point
    heading: float = 0.0
    name: Name | None = None
    escorts: ShipRef | None = None


class SectorRock(Model):
    id: BodyId
    at: Point
    radius: RockRadius
    escorts: ShipRef | None = None


class SectorSpec(Model):
    """Takes the place of a generated sector. Places are from the cell's middle; the rules give the velocities."""

    name: Name
    cell: Annotated[tuple[CellIndex, CellIndex], Pair]
    wells: tuple[WellSpec, ...] = ()
    ships: tuple[SectorShip, ...] = ()
    asteroids: tuple[SectorRock, ...] = ()
    rings: tuple[RingSpec, ...] = ()


class Scenario(Model):
    name: Name
    about: Text | None = None
    next: Annotated[Name, refers_to("shipped scenario")] | None = None
    seed: Seed = 0
    streaming: bool = False
    raiders: bool = False
    difficulty: Annotated[Name, refers_to("difficulty")] = "normal"
    wells: tuple[WellSpec, ...] = ()
    ships: tuple[ShipSpec, ...] = ()
    asteroids: tuple[RockSpec, ...] = ()
    rings: tuple[RingSpec, ...] = ()
    beacons: tuple[BeaconSpec, ...] = ()
    sectors: tuple[SectorSpec, ...] = ()
    groups: tuple[Group, ...] = ()
    areas: tuple[Area, ...] = ()
    cast: tuple[Speaker, ...] = ()
    objectives: tuple[Objective, ...] = ()
    beats: tuple[Beat, ...] = ()

    def area_named(self, name: str | None) -> Area | None:
        return next((area for area in self.areas if area.id == name), None)
