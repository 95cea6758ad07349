"""Stations: sections on a grid like a ship's, but with no drive, and with places for turrets."""

from functools import cache
from typing import Annotated

from pydantic import Field, field_validator

from game.content.designs import EMPTY, Design, Paint, section_kinds
from game.content.fields import Model, Name
from game.content.shipped import read_asset

HARDPOINTS = "123456789"  # in a tier's grid, in the order in which defences fill them
BARE = "H"  # the section on a hardpoint with no turret


class StationDesign(Design):
    @field_validator("grid")
    @classmethod
    def _can_fly(cls, grid: tuple[str, ...]) -> tuple[str, ...]:
        """Stands in for a ship's check, since a station need not escape a well."""
        letters, kinds = set("".join(grid).lower()) - set(EMPTY), section_kinds()
        if letters - kinds.keys() or not any(kinds[letter].role == "controller" for letter in letters):
            raise ValueError("expected only the letters of sections, and a controller among them")
        return grid


class Tier(Model):
    name: Name
    paint: Paint = Paint()
    grid: tuple[str, ...]
    turrets: str  # the section that each defence adds, in order


class Stations(Model):
    tiers: Annotated[tuple[Tier, ...], Field(min_length=1)]


@cache
def station_design(tier: int, defences: int) -> StationDesign:
    """Tiers count from 1. Defences beyond a tier's hardpoints add nothing."""
    tiers = read_asset("stations.yaml", Stations).tiers
    if not 1 <= tier <= len(tiers):
        raise ValueError(f"expected a tier from 1 to {len(tiers)}, not {tier}")
    chosen = tiers[tier - 1]
    fitted = str.maketrans(HARDPOINTS, chosen.turrets[: max(defences, 0)].ljust(len(HARDPOINTS), BARE))
    return StationDesign(name=chosen.name, paint=chosen.paint, grid=tuple(row.translate(fitted) for row in chosen.grid))
