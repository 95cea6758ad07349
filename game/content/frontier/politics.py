"""Factions, their contracts, and raiders. assets/frontier/politics.yaml explains each key."""

from functools import cache
from typing import Literal

from pydantic import Field

from game.content.fields import Model, Name, NonNegative, Positive, Text
from game.content.frontier.mining import Good, Goods
from game.content.frontier.worlds import Tier
from game.content.shipped import read_asset

PLAYER = "survey"
ContractKind = Literal["survey", "haul", "salvage", "escort", "bounty"]


class Port(Model):
    id: str
    name: Name
    orbit: str
    tier: Tier
    defences: int
    prices: dict[Good, Positive] = Field(default_factory=dict)


class Power(Model):
    name: Name
    about: Text
    support: NonNegative
    capacity: int = 0
    opposes_expansion: bool = False
    surveyed: tuple[str, ...] = ()
    ports: tuple[Port, ...] = ()
    contracts: tuple[ContractKind, ...] = ()


class Opinion(Model):
    grant: Positive
    drift: Positive
    opposition: NonNegative
    campaign_cost: Goods
    campaign_gain: Positive


class Dealings(Model):
    home_port: str
    barred_below: float
    intel_standing: float
    intel_cost: Goods
    agent_cost: Goods
    agent_standing: float
    gift_cost: Goods
    gift_standing: Positive
    attack_standing: float
    survey_every: int
    settle_every: int
    rebuild_months: int


class Job(Model):
    title: Text
    about: Text
    hint: Text  # on the way
    there: Text  # and at the world
    pay: Goods
    months: Positive


class Contracts(Model):
    kinds: dict[ContractKind, Job]
    offered: int
    most: int
    season: int
    range: Positive
    dearer_every: Positive
    month_every: Positive
    tiers_to_double: Positive
    head_start: int
    support: Positive
    standing: Positive
    freight: Positive
    outlaws: tuple[Name, ...]


class Raiding(Model):
    first: int
    gap: tuple[int, int]
    warning: Positive
    bands: tuple[tuple[str, ...], ...]
    habs_a_band: Positive
    plunder: Positive
    prize: Goods
    support: Positive


class Politics(Model):
    factions: dict[str, Power]
    opinion: Opinion
    dealings: Dealings
    contracts: Contracts
    raids: Raiding

    @property
    def ports(self) -> dict[str, Port]:
        return {port.id: port for power in self.factions.values() for port in power.ports}


@cache
def politics() -> Politics:
    return read_asset("frontier/politics.yaml", Politics)
