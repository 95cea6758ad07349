"""An order to the flight computer, as a scenario, a script, the player or a recording gives it."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.fields import MAX_COORDINATE, MAX_SPEED, AnyCase, BodyRef, Model, NonNegative, Point

Verb = Annotated[
    Literal[
        "orbit", "stop", "goto", "match", "burn", "land", "dock", "cancel", "tether",
        "attack", "hunt", "patrol", "escort", "picket", "ambush", "flee",
        "lock", "guns", "torpedo", "railgun", "beam", "probe", "inspect",
    ],
    AnyCase,
]  # fmt: skip
_DeltaV = Annotated[float, Field(ge=-MAX_SPEED, le=MAX_SPEED)]

_NEED_A_TARGET = ("match", "dock", "attack", "escort", "picket", "ambush", "inspect")
_TAKES = {
    **{verb: {"target"} for verb in _NEED_A_TARGET},
    "orbit": {"radius", "sense"},
    "goto": {"target", "at", "radius", "sense"},
    "burn": {"time", "prograde", "radial"},
    "land": {"target", "bearing"},
    "tether": {"target", "on"},
    "patrol": {"route"},
    "lock": {"target", "section"},
    "guns": {"on"},
    "beam": {"on"},
}


class Order(Model):
    verb: Verb
    target: BodyRef | None = None
    at: Point | None = None
    radius: Annotated[float, Field(gt=0, le=MAX_COORDINATE)] | None = None
    sense: Annotated[Literal["clockwise", "anticlockwise"], AnyCase] | None = None
    bearing: Annotated[float, Field(ge=-360, le=360)] | None = None  # degrees from a world's centre, to land at
    time: Annotated[NonNegative, Field(le=1e9)] | None = None  # s since the start, of the burn's middle
    prograde: _DeltaV | None = None
    radial: _DeltaV | None = None  # away from the dominant well, or to the right of the path outside one
    route: Annotated[tuple[Point, ...], Field(min_length=2, max_length=64)] | None = None
    section: Annotated[int, Field(ge=0)] | None = None  # of the locked ship, counted along its grid from the bottom row
    on: bool | None = None

    @model_validator(mode="after")
    def _suits_its_verb(self) -> Self:
        given = {key for key in Order.model_fields if getattr(self, key) is not None} - {"verb"}
        if extra := given - _TAKES.get(self.verb, set()):
            raise ValueError(f"expected no {' or '.join(sorted(extra))} with the verb {self.verb}")
        if self.verb == "goto" and (self.target is None) == (self.at is None):
            raise ValueError("expected either a target or a point, `at`, to go to")
        if self.verb in _NEED_A_TARGET and self.target is None:
            raise ValueError(f"expected a target to {self.verb}")
        if self.verb == "tether" and self.on and self.target is None:
            raise ValueError("expected a target to tether")
        if self.verb == "burn" and self.time is None:
            raise ValueError("expected a time to burn at")
        if self.verb == "patrol" and self.route is None:
            raise ValueError("expected a route of points to patrol")
        return self
