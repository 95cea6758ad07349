"""What things cost and give in Frontier. assets/frontier/economy.yaml explains each key."""

from functools import cache
from typing import Literal

from pydantic import Field

from game.content.fields import Model, Name, NonNegative, Positive, Text
from game.content.frontier.mining import Good, Goods
from game.content.frontier.worlds import Size, Tier
from game.content.shipped import read_asset

Pace = Literal["long", "accelerated"]
Module = Literal["mine", "lab", "defence", "shipyard", "collector"]


class Start(Model):
    stock: Goods
    design: str
    ship: Name
    orbit: str
    year: int
    charted: Positive
    capacity: int


class HabTier(Model):
    base: Name
    station: Name
    slots: int
    sections: int
    mining: Positive
    labs: Positive
    cost: Goods
    research: str | None = None


class ModuleKind(Model):
    name: Name
    about: Text
    cost: Goods
    gives: Goods = Field(default_factory=dict)
    research: str | None = None


class Project(Model):
    name: Name
    about: Text
    points: Positive
    after: tuple[str, ...] = ()
    capacity: int = 0
    charted: NonNegative = 0.0
    mining: NonNegative = 0.0
    lab: NonNegative = 0.0


class Surveying(Model):
    lab_section: str
    seconds: Positive
    lab_research: Positive
    least_share: Positive
    probe_research: NonNegative
    probe_cost: Goods
    probe_speed: Positive
    probe_thrust: Positive


class ByHand(Model):
    seconds: Positive
    times: Positive


class Market(Model):
    prices: dict[Good, Positive]
    lots: dict[Good, Positive]
    buy_back: Positive
    shift: Positive
    recovery: Positive
    most_shift: Positive
    ore: Goods


class SectionPrice(Model):
    about: Text
    cost: Goods
    research: str | None = None


class Yard(Model):
    repair: Positive
    reload: Positive
    excess: Positive
    worst_excess: Positive
    sections: dict[str, SectionPrice]


class Stage(Model):
    name: Name
    about: Text
    cost: Goods
    research: str
    support: NonNegative


class Economy(Model):
    start: Start
    rates: dict[Pace, Positive]
    size_rates: dict[Size, Positive]
    tiers: dict[Tier, HabTier]
    modules: dict[Module, ModuleKind]
    research: dict[str, Project]
    surveying: Surveying
    by_hand: ByHand
    market: Market
    yard: Yard
    starship: tuple[Stage, ...]


@cache
def economy() -> Economy:
    return read_asset("frontier/economy.yaml", Economy)
