"""Classes of world, and the home system. assets/frontier/worlds.yaml explains each key."""

from functools import cache
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content import law
from game.content.document import read_document
from game.content.faults import quote
from game.content.fields import Model, Name, NonNegative, Positive
from game.content.frontier.mining import MiningProfile
from game.content.generator import Place, Span
from game.content.scenario import WellSpec
from game.content.shipped import SECTORS, read_asset
from game.content.validate import validate

MAX_SITES = 25
ORBIT_GAP = 150.0  # m: the least between two named orbits
HOME_FILE = SECTORS / "frontier" / "home.yaml"

Category = Literal["planet", "dwarf planet", "planetary moon", "asteroidal moon", "asteroid", "comet"]
OrbitKind = Literal["low", "parking", "inclined", "medium", "intermediate", "high", "extreme", "synchronous"]
Size = Literal["small", "medium", "large"]
Tier = Annotated[int, Field(ge=1, le=3)]


class WorldClass(Model):
    category: Category
    profile: str
    kg: Span
    density: Span
    spin: Span
    orbits: Annotated[tuple[OrbitKind, ...], Field(min_length=1)]
    tier: Tier
    cap: Annotated[int, Field(ge=1)] = 8
    solid: bool = True
    antimatter: dict[OrbitKind, Positive] = Field(default_factory=dict)


class Sorting(Model):
    """Gives a generated world its class."""

    title: str
    looks: tuple[str, ...] = ()
    moon: bool = False
    radius: NonNegative = 0.0


class WorldTables(Model):
    profiles: dict[str, MiningProfile]
    classes: dict[str, WorldClass]
    generated: tuple[Sorting, ...]
    richer_every: Positive
    richest: Positive
    site_every: Positive
    features: tuple[Name, ...]
    lagrange: dict[Category, tuple[Name, ...]]

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        unknown = {kind.profile for kind in self.classes.values()} - self.profiles.keys()
        if unknown := unknown | ({sorting.title for sorting in self.generated} - self.classes.keys()):
            raise ValueError(f"expected a known profile or class, not {quote(min(unknown))}")
        return self


@cache
def world_tables() -> WorldTables:
    return read_asset("frontier/worlds.yaml", WorldTables)


class OrbitSpec(Model):
    name: Name
    kind: OrbitKind
    radius: Positive
    inclined: bool = False
    antimatter: NonNegative = 0.0


class HomeWorld(WellSpec):
    """A well whose title is its class."""

    kg: Positive
    density: Positive
    spin: Positive
    size: Size = "small"
    profile: str | None = None
    sites: Annotated[tuple[Name, ...], Field(max_length=MAX_SITES)] | None = None
    orbits: tuple[OrbitSpec, ...] = ()
    kuiper: bool = False
    dust: Span | None = None  # m from its centre: a ring that is only seen

    @model_validator(mode="after")
    def _has_a_class_and_room(self) -> Self:
        tables, (low, high) = world_tables(), law.band_of(self.mass, self.radius)
        if self.title not in tables.classes:
            raise ValueError(f"expected a class of world as the title ({', '.join(tables.classes)})")
        if self.profile and self.profile not in tables.profiles:
            raise ValueError(f"expected a known profile ({', '.join(tables.profiles)})")
        if low > high:
            raise ValueError("expected room for a named orbit, but the world has no ORBIT band")
        radii = sorted(orbit.radius for orbit in self.orbits)
        if radii and not low <= radii[0] <= radii[-1] <= high:
            raise ValueError(f"expected every orbit in the ORBIT band, {low:,.0f} to {high:,.0f} m")
        if any(outer - inner < ORBIT_GAP for inner, outer in pairwise(radii)):
            raise ValueError(f"expected orbits at least {ORBIT_GAP:g} m apart")
        return self


class HomeSystem(Model):
    radius: Positive
    belt: Span
    places: dict[Literal["belt", "world", "gap"], Place]
    worlds: tuple[HomeWorld, ...]


@cache
def home_system() -> HomeSystem:
    return validate(read_document(HOME_FILE), HomeSystem)
