"""What a script can do to a flight, and put on the screen."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from game.content.conditions import AreaRef, ObjectiveRef, VariableRef
from game.content.faults import did_you_mean, quote
from game.content.fields import (
    AnyCase,
    BodyRef,
    Colour,
    FactionRef,
    Model,
    Name,
    Positive,
    ShipRef,
    Text,
    WellRef,
    refers_to,
)
from game.content.keys import keys
from game.content.orders import Order

GroupRef = Annotated[Name, refers_to("group")]
SpeakerRef = Annotated[Name, refers_to("speaker")]


def _must_be_true(value: bool) -> bool:
    if not value:
        raise ValueError("expected true; leave the action out instead")
    return value


def _names_real_keys(text: str) -> str:
    for action in re.findall(r"\{([A-Za-z_]+)\}", text):
        if action.lower() not in keys():
            raise ValueError(
                f"expected the name of a control in braces, not {quote(action)}{did_you_mean(action, keys())}"
            )
    return text


Prompt = Annotated[Text, AfterValidator(_names_real_keys)]
Yes = Annotated[bool, AfterValidator(_must_be_true)]


class Change(Model):
    variable: VariableRef
    value: float


class Measure(Model):
    """Sets a variable to a reading of a ship, less another variable."""

    variable: VariableRef
    read: Annotated[Literal["delta_v", "speed", "hull", "cargo", "impact"], AnyCase]
    ship: ShipRef | None = None
    less: VariableRef | None = None


class Meter(Model):
    variable: VariableRef
    label: Name
    full: Positive = 100.0
    unit: Annotated[str, Field(max_length=16)] | None = None  # with one, the figure is shown in place of a share
    of: BodyRef | None = None  # an objective shows it only while this is there


class ShipOrder(Order):
    ship: ShipRef
    near: ShipRef | None = None  # `at` is from the point that this one is flying to, or else from where it is

    @model_validator(mode="after")
    def _has_an_offset(self) -> Self:
        if self.near and self.at is None:
            raise ValueError("expected a point, `at`, to be `near` that ship")
        return self


class Wound(Model):
    ship: ShipRef
    role: Annotated[Literal["hull", "drive", "controller", "rcs", "weapon"], AnyCase]


class StationSpec(Model):
    """Puts a station in orbit, or rebuilds the one that has this id."""

    id: Name
    well: WellRef
    radius: Annotated[float, Field(gt=0, le=1e6)]
    name: Name | None = None
    tier: Annotated[int, Field(ge=1, le=3)] = 1
    defences: Annotated[int, Field(ge=0, le=8)] = 0
    faction: FactionRef | None = None
    bearing: float = 0.0
    clockwise: bool = False


class Crater(Model):
    """Scenery: a scar on the ground beneath a body. It smoulders, unless it is a stain of some `colour`."""

    of: BodyRef
    colour: Colour | None = None


class Town(Model):
    """Scenery: domes on the ground beneath a beacon. With none, it is razed."""

    at: BodyRef
    domes: Annotated[int, Field(ge=0, le=12)]


class Action(Model):
    objective: Prompt | None = None
    begin: ObjectiveRef | None = None
    complete: ObjectiveRef | None = None
    fail: ObjectiveRef | None = None
    drop: ObjectiveRef | None = None
    hint: Prompt | None = None
    clear: Yes | None = None
    marker: BodyRef | None = None
    area: AreaRef | None = None
    meter: Meter | None = None
    say: Prompt | None = None
    who: SpeakerRef | None = None
    hush: Yes | None = None
    pause: Yes | None = None
    checkpoint: Name | None = None
    set: Change | None = None
    add: Change | None = None
    add_per_second: Change | None = None
    measure: Measure | None = None
    order: ShipOrder | None = None
    spawn: GroupRef | None = None
    dismiss: GroupRef | None = None
    station: StationSpec | None = None
    town: Town | None = None
    remove: BodyRef | None = None
    protect: ShipRef | None = None
    release: ShipRef | None = None
    repair: ShipRef | None = None
    rearm: ShipRef | None = None
    unload: ShipRef | None = None
    steady: ShipRef | None = None
    flare: ShipRef | None = None
    burst: BodyRef | None = None
    crater: Crater | None = None
    knock_out: Wound | None = None
    win: Text | None = None
    lose: Text | None = None

    @model_validator(mode="after")
    def _is_one_action(self) -> Self:
        if self.who and not self.say:
            raise ValueError("expected a line, `say`, for `who` to speak")
        if len(self.model_fields_set - {"who"}) != 1:
            raise ValueError("expected one action in each item; start the next with '- '")
        return self

    @property
    def kind(self) -> str:
        [kind] = self.model_fields_set - {"who"}
        return kind
