"""The base model, and the kinds of value that content shares."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    model_validator,
)

from game.content.faults import did_you_mean, quote

MAX_COORDINATE = 1e10  # m: a double still resolves 2 µm out here
MAX_SPEED = 20_000.0  # m/s on each axis: bounds the work of sweeping one tick
MAX_SUGGESTIONS = 20  # a file: each searches every id, so thousands of them would take minutes


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_means_left_out(cls, data: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {k: v for k, v in data.items() if v is not None or k not in cls.model_fields}
        return data


@dataclass
class Names:
    """What a file may refer to, by kind. Known before validation, so a bad name is reported with the rest."""

    known: dict[str, dict[str, str]] = field(default_factory=dict)
    declared: set[tuple[str, str]] = field(default_factory=set)
    suggestions: int = 0

    def add(self, kind: str, names: Iterable[str]) -> None:
        self.known.setdefault(kind, {}).update((name.strip().lower(), name.strip()) for name in names)


def _declare(kind: str, name: str, info: ValidationInfo) -> str:
    if isinstance(names := info.context, Names):
        if (kind, name.lower()) in names.declared:
            raise ValueError(f"expected an id of its own, but another {kind} is {quote(name)} too")
        names.declared.add((kind, name.lower()))
    return name


def _resolve(kind: str, name: str, info: ValidationInfo) -> str:
    if not isinstance(names := info.context, Names):
        return name
    known = names.known.get(kind, {})
    if name.lower() in known:
        return known[name.lower()]
    names.suggestions += 1
    hint = did_you_mean(name, known.values()) if names.suggestions <= MAX_SUGGESTIONS else ""
    choice = f" ({', '.join(map(quote, known.values()))})" if 0 < len(known) <= 8 else ""
    raise ValueError(f"expected a known {kind}{choice}, not {quote(name)}{hint}")


def declares(kind: str) -> AfterValidator:
    return AfterValidator(partial(_declare, kind))


def refers_to(kind: str) -> AfterValidator:
    return AfterValidator(partial(_resolve, kind))


def _pair(value: Any) -> Any:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("expected two numbers such as [2400, 0], with no commas inside a number")
    return value


def _rgb(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if not re.fullmatch(r"#?[0-9a-fA-F]{6}", value):
        raise ValueError(f'expected a colour such as "#5fe3f0", in quotes, not {quote(value)}')
    return tuple(bytes.fromhex(value.removeprefix("#")))


AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
Pair = BeforeValidator(_pair)

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=400)]
Positive = Annotated[float, Field(gt=0)]
NonNegative = Annotated[float, Field(ge=0)]
Seed = Annotated[int, Field(ge=-(2**63), lt=2**64)]
_Hex = Annotated[str, StringConstraints(pattern="^#?[0-9a-fA-F]{6}$")]
Colour = Annotated[tuple[int, int, int], BeforeValidator(_rgb, json_schema_input_type=_Hex)]
_Coordinate = Annotated[float, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Speed = Annotated[float, Field(ge=-MAX_SPEED, le=MAX_SPEED)]
Point = Annotated[tuple[_Coordinate, _Coordinate], Pair]
Velocity = Annotated[tuple[_Speed, _Speed], Pair]
BodyId = Annotated[Name, declares("body")]
BodyRef = Annotated[Name, refers_to("body")]
ShipRef = Annotated[Name, refers_to("ship")]
WellRef = Annotated[Name, refers_to("well")]
FactionRef = Annotated[Name, refers_to("faction")]
