"""Events with their choices, the rules of debris, and goals. The files in assets/frontier explain each key."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from game.content.fields import Model, Name, NonNegative, Positive, Text
from game.content.frontier.mining import Goods
from game.content.frontier.politics import ContractKind
from game.content.generator import Count
from game.content.shipped import read_asset

Share = Annotated[float, Field(ge=0, le=1)]


class Setback(Model):
    share: Share
    months: int


class Effects(Model):
    gain: Goods = Field(default_factory=dict)
    clouds: int = 0
    modules_lost: Count = (0, 0)
    support: float = 0.0
    standing: float = 0.0
    opposition: Count = (0, 0)
    capacity: Setback | None = None
    earth_income: Setback | None = None
    yield_times: Positive = 1.0


class Choice(Effects):
    label: Name
    accepts: bool = False
    cost: Goods = Field(default_factory=dict)


class Happening(Model):
    title: Name
    text: Text
    subject: Literal["station", "base", "earth", "proposal", "call"]
    contract: ContractKind = "salvage"
    research: str | None = None
    chance: Share = 0.0
    chance_per_cloud: Share = 0.0
    clouds: int = 0
    undefended: bool = False
    once: bool = False
    at_once: Effects = Effects()
    choices: Annotated[tuple[Choice, ...], Field(min_length=1)]


class Debris(Model):
    ship_clouds: int
    clouds_a_tier: int
    few: int
    few_chance: Share
    many_share: Share
    ring_width: Positive
    safe_speed: Positive
    sting: Positive
    worst_sting: Positive


class Happenings(Model):
    debris: Debris
    quiet_months: int
    rest_months: int
    repeat_months: int
    answer_months: int
    call_pay: Positive
    events: dict[str, Happening]


@cache
def happenings() -> Happenings:
    return read_asset("frontier/events.yaml", Happenings)


class Goal(Model):
    title: Name
    hint: Text
    count: str
    at_least: NonNegative = 1
    marker: str | None = None
    optional: bool = False
    reward: Goods = Field(default_factory=dict)


class Goals(Model):
    guided: dict[str, Goal]
    milestones: dict[str, Goal]
    ending: Text


@cache
def goals() -> Goals:
    return read_asset("frontier/goals.yaml", Goals)
