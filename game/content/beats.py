"""A scenario's script: beats, each an event and conditions that set off actions."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from game.content.faults import did_you_mean, quote
from game.content.fields import (
    AnyCase,
    BodyRef,
    FactionRef,
    Model,
    Name,
    NonNegative,
    Positive,
    ShipRef,
    Text,
    WellRef,
    declares,
    refers_to,
)
from game.content.keys import keys
from game.content.orders import Order

EventType = Literal[
    "contact",
    "destroyed",
    "engaged",
    "refused",
    "arrived",
    "ended",
    "warning",
    "inspected",
    "fired",
    "hit",
    "spotted",
    "disabled",
    "scooped",
]
VariableRef = Annotated[Name, refers_to("variable")]


class Range(Model):
    at_least: float | None = None
    below: float | None = None

    def holds(self, value: float) -> bool:
        return (self.at_least is None or value >= self.at_least) and (self.below is None or value < self.below)


class Distance(Range):
    to: BodyRef


class VariableRange(Range):
    name: VariableRef


class Strength(Range):
    faction: FactionRef


class Conditions(Model):
    """All that are given must hold. They speak of the player's ship unless `ship` names another."""

    ship: ShipRef | None = None
    speed: Range | None = None
    delta_v: Range | None = None
    distance: Distance | None = None
    well: WellRef | None = None
    autopilot: (
        Annotated[Literal["orbit", "stop", "goto", "match", "burn", "attack", "flee", "none"], AnyCase] | None
    ) = None
    holding: bool | None = None
    time: Range | None = None
    variable: VariableRange | None = None
    fighting: Strength | None = None


class Change(Model):
    variable: VariableRef
    value: float


class Meter(Model):
    variable: VariableRef
    label: Name
    full: Positive = 100.0


class ShipOrder(Order):
    ship: ShipRef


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


class Action(Model):
    objective: Prompt | None = None
    hint: Prompt | None = None
    say: Prompt | None = None
    clear: Annotated[bool, AfterValidator(_must_be_true)] | None = None
    marker: BodyRef | None = None
    meter: Meter | None = None
    set: Change | None = None
    add: Change | None = None
    add_per_second: Change | None = None
    order: ShipOrder | None = None
    protect: ShipRef | None = None
    remove: BodyRef | None = None
    win: Text | None = None
    lose: Text | None = None

    @model_validator(mode="after")
    def _is_one_action(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise ValueError("expected one action in each item; start the next with '- '")
        return self


class Beat(Model):
    id: Annotated[Name, declares("beat")] | None = None
    after: Annotated[Name, refers_to("beat")] | None = None
    until: Annotated[Name, refers_to("beat")] | None = None
    on: Annotated[EventType, AnyCase] | None = None
    of: BodyRef | None = None
    when: Conditions | None = None
    wait: NonNegative = 0.0
    repeat: bool = False
    do: tuple[Action, ...] = ()

    @model_validator(mode="after")
    def _can_fire(self) -> Self:
        if self.of and not self.on:
            raise ValueError("expected an event, `on`, for `of` to narrow")
        if self.on and self.wait:
            raise ValueError("expected `on` or `wait`, not both; wait in a second beat, `after` this one")
        return self
