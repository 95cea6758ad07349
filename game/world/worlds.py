"""A world as a settler sees it: its class, its named orbits, and its sites with what they yield."""

import math
import random
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.content.frontier.mining import RESOURCES
from game.content.frontier.worlds import MAX_SITES, Category, HomeWorld, WorldClass, world_tables
from game.content.generator import recipes
from game.sim.wells import Well
from game.world.orbits import Orbit
from game.world.yields import Yields, roll_site


class Site(NamedTuple):
    well: Well
    number: int
    name: str
    bearing: float  # degrees


class Physique(NamedTuple):
    kg: float
    density: float  # g/cm³
    spin: float  # s


@dataclass(frozen=True, eq=False)
class World:
    """All of it follows from the seed, so neither the order of surveys nor a reload can change a yield."""

    well: Well
    physique: Physique
    orbits: tuple[Orbit, ...]  # from the lowest up
    lagrange: tuple[Orbit, ...]  # each round an anchor of its own
    seed: int
    rate: float
    spec: HomeWorld | None = None

    @property
    def id(self) -> str:
        return self.well.id

    @property
    def name(self) -> str:
        return self.well.name

    @property
    def title(self) -> str:
        return self.well.title

    @property
    def kind(self) -> WorldClass:
        return world_tables().classes[self.title]

    @property
    def category(self) -> Category:
        return self.kind.category

    @property
    def max_tier(self) -> int:
        return self.kind.tier

    @property
    def kuiper(self) -> bool:
        return bool(self.spec and self.spec.kuiper)

    @property
    def at(self) -> tuple[float, float]:
        return self.well.x, self.well.y

    @property
    def richness(self) -> float:
        tables = world_tables()
        return min(1 + math.hypot(*self.at) / tables.richer_every, tables.richest)

    @cached_property
    def sites(self) -> tuple[Site, ...]:
        dice, tables = random.Random(f"{self.seed} {self.id} sites"), world_tables()
        names = self.spec.sites if self.spec else None
        if names is None:
            count = min(max(round(self.well.radius / tables.site_every * dice.uniform(0.7, 1.3)), 1), MAX_SITES)
            parts = recipes().names
            stems = dice.sample(parts.first, count * self.kind.solid)
            names = tuple(f"{stem}{dice.choice(parts.last)} {dice.choice(tables.features)}" for stem in stems)
        first = dice.uniform(0, 360)
        return tuple(
            Site(self.well, number, name, round(first + 360 * (number + dice.uniform(-0.15, 0.15)) / len(names)) % 360)
            for number, name in enumerate(names)
        )

    @cached_property
    def yields(self) -> tuple[Yields, ...]:
        """By site, as they were rolled."""
        profile = world_tables().profiles[(self.spec and self.spec.profile) or self.kind.profile]
        dice, (kg, density, _), rich = random.Random(f"{self.seed} {self.id} yields"), self.physique, self.richness
        rolls = (roll_site(dice, profile, kg, density, self.rate) for _ in self.sites)
        return tuple({resource: amount * rich for resource, amount in roll.items()} for roll in rolls)

    @cached_property
    def best(self) -> Yields:
        return best_of(self.yields)


def best_of(sites: tuple[Yields, ...]) -> Yields:
    return {resource: max((site[resource] for site in sites), default=0.0) for resource in RESOURCES}


def class_of(well: Well) -> str:
    """Of a generated world."""
    return next(
        rule.title
        for rule in world_tables().generated
        if rule.moon == (well.title == "moon")
        and well.radius >= rule.radius
        and well.look in (rule.looks or [well.look])
    )


def physique_of(well: Well, seed: int) -> Physique:
    dice, kind = random.Random(f"{seed} {well.id} physique"), world_tables().classes[well.title]
    kg = math.exp(dice.uniform(*map(math.log, kind.kg)))
    return Physique(kg, round(dice.uniform(*kind.density), 2), round(dice.uniform(*kind.spin)))
