"""A scenario's script: objectives, and beats, each an event and conditions that set off actions."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.content.actions import Action, Meter, Prompt
from game.content.conditions import AreaRef, Conditions, ObjectiveRef
from game.content.fields import AnyCase, BodyRef, Model, Name, NonNegative, Point, declares, refers_to

EventType = Literal[
    "contact", "destroyed", "engaged", "refused", "arrived", "ended", "warning", "inspected",
    "fired", "hit", "spotted", "disabled", "scooped", "broke",
    "landed", "lifted", "docked", "undocked", "tethered", "untethered",
]  # fmt: skip
Markers = Annotated[
    tuple[BodyRef, ...],
    BeforeValidator(lambda one: [one] if isinstance(one, str) else one, json_schema_input_type=str | list[str]),
]
BeatRef = Annotated[Name, refers_to("beat")]


class Area(Model):
    """A circle, or with `inner` a ring: at a fixed place, or round a body wherever that goes."""

    id: Annotated[Name, declares("area")]
    radius: Annotated[float, Field(gt=0, le=1e7)]
    inner: NonNegative = 0.0
    at: Point | None = None
    around: BodyRef | None = None
    hidden_from: BodyRef | None = None  # only the part that the world which it is `around` hides from this
    name: Name | None = None
    aim: Annotated[Literal["pass", "orbit"], AnyCase] | None = None  # what a path must do in it, to turn it green

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if (self.at is None) == (self.around is None):
            raise ValueError("expected either a point, `at`, or a body to be `around`")
        if self.hidden_from and not self.around:
            raise ValueError("expected a world to be `around`, for anything to be hidden behind")
        if self.inner >= self.radius:
            raise ValueError(f"expected `inner` to be less than the radius, {self.radius:,.0f} m")
        return self


class Hint(Model):
    text: Prompt
    when: Conditions | None = None
    marker: Markers = ()  # in place of the objective's
    area: AreaRef | None = None  # likewise


class Ban(Model):
    """Verbs that the player may not use."""

    verbs: Annotated[
        tuple[Annotated[Literal["orbit", "goto", "match", "land", "dock"], AnyCase], ...], Field(min_length=1)
    ]
    why: Prompt
    when: Conditions | None = None
    instead: Annotated[Literal["cancel", "stop", "orbit"], AnyCase] = "stop"  # of one that is already being flown


class Objective(Model):
    id: Annotated[Name, declares("objective")]
    text: Prompt
    marker: Markers = ()  # the first that is still there; a hulk or a fleeing ship comes last
    area: AreaRef | None = None
    view: AreaRef | None = None  # what the camera keeps in sight, in place of its own choice
    meters: Annotated[tuple[Meter, ...], Field(max_length=3)] = ()
    hints: tuple[Hint, ...] = ()  # the first that holds is shown
    ban: Ban | None = None  # while it leads
    tip: Prompt | None = None  # for a player who loses while it leads
    optional: bool = False


class Beat(Model):
    id: Annotated[Name, declares("beat")] | None = None
    after: BeatRef | None = None
    until: BeatRef | None = None
    during: ObjectiveRef | None = None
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
