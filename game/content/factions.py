"""Who is whose enemy, and how hard enemies are."""

from functools import cache

from game.content.fields import Colour, Model, Name, Positive
from game.content.shipped import read_asset


class Faction(Model):
    name: Name
    trim: Colour | None = None
    allies: tuple[str, ...] = ()
    enemies: tuple[str, ...] = ()


class Difficulty(Model):
    spread: Positive  # times a gun's own
    damage: Positive  # times
    torpedo_gap: Positive  # s
    raiders: tuple[int, int]
    strength: Positive  # times


class Factions(Model):
    factions: dict[str, Faction]
    player: str
    others: str
    difficulties: dict[str, Difficulty]


@cache
def factions() -> Factions:
    return read_asset("factions.yaml", Factions)


@cache
def are_enemies(a: str, b: str) -> bool:
    return b in factions().factions[a].enemies or a in factions().factions[b].enemies


@cache
def team_of(faction: str) -> int:
    """A number above 0 that a faction shares with its allies."""
    table = factions().factions
    friends = (
        name for name, other in table.items() if faction in (name, *other.allies) or name in table[faction].allies
    )
    return 1 + min(map(list(table).index, friends))
