"""What a script can ask about a flight."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.fields import AnyCase, BodyRef, FactionRef, Model, Name, ShipRef, WellRef, refers_to

VariableRef = Annotated[Name, refers_to("variable")]
AreaRef = Annotated[Name, refers_to("area")]
ObjectiveRef = Annotated[Name, refers_to("objective")]
Bodies = Annotated[tuple[BodyRef, ...], Field(min_length=1)]
AutopilotVerb = Literal["orbit", "stop", "goto", "match", "burn", "attack", "hunt", "flee", "land", "dock", "none"]
WeaponKind = Annotated[Literal["turret", "railgun", "torpedo", "probe"], AnyCase]


class Range(Model):
    at_least: float | None = None
    below: float | None = None

    def holds(self, value: float) -> bool:
        return (self.at_least is None or value >= self.at_least) and (self.below is None or value < self.below)


class Distance(Range):
    to: BodyRef


class Gap(Distance):
    of: BodyRef | None = None  # in place of the ship


class VariableRange(Range):
    name: VariableRef


class Count(Range):
    of: Bodies


class Strength(Range):
    faction: FactionRef | None = None
    of: Bodies | None = None

    @model_validator(mode="after")
    def _counts_someone(self) -> Self:
        if (self.faction is None) == (self.of is None):
            raise ValueError("expected either a faction or a list of ships, `of`, to count")
        return self


class Ammo(Range):
    of: WeaponKind


class Size(Range):
    of: BodyRef


class Orbit(Model):
    """The ship would coast round a well for ever, between two distances from its centre."""

    well: WellRef
    above: float = 0.0
    below: float | None = None


class Conditions(Model):
    """All that are given must hold. They speak of the player's ship unless `ship` names another."""

    ship: ShipRef | None = None
    speed: Range | None = None
    delta_v: Range | None = None
    hull: Range | None = None  # per cent
    cargo: Range | None = None  # kg
    drives: Range | None = None  # sections left
    ammo: Ammo | None = None
    distance: Gap | None = None
    closing: Distance | None = None  # the speed of one past the other, whichever way
    probe: Distance | None = None  # of any probe of its side
    inside: AreaRef | None = None
    falls_in: AreaRef | None = None  # where it would meet the ground, if it coasted
    well: WellRef | None = None
    orbit: Orbit | None = None
    autopilot: Annotated[AutopilotVerb, AnyCase] | None = None
    bound_for: BodyRef | None = None  # what the autopilot is flying to, or round
    holding: bool | None = None
    landed: WellRef | None = None
    docked: ShipRef | None = None
    tethered: BodyRef | None = None
    locked: BodyRef | None = None
    sees: ShipRef | None = None
    seen_by: ShipRef | None = None
    lit: bool | None = None
    mining: bool | None = None
    hulk: bool | None = None

    time: Range | None = None
    variable: VariableRange | None = None
    fighting: Strength | None = None
    alive: Count | None = None
    size: Size | None = None  # per cent that is left of a rock
    done: ObjectiveRef | None = None
    difficulty: Annotated[Name, refers_to("difficulty")] | None = None
    quiet: bool | None = None  # nobody is speaking, or waiting to

    all: "tuple[Conditions, ...] | None" = None
    any: "tuple[Conditions, ...] | None" = None
    unless: "Conditions | None" = None
