"""Makes a scenario of an arena and two sides, and says who is likely to win."""

import math
import random
from collections.abc import Sequence
from typing import Any

from game.content.designs import designs
from game.content.factions import factions
from game.content.scenario import Scenario
from game.content.weapons import weapon_number, weapons

ABREAST = 320.0  # m between the ships of a side
JITTER = 120.0  # m, so that no two fights start alike
PATROL_BEAT = 4000.0  # m each way
OUR_TACTICS, THEIR_TACTICS = ("hunt", "escort"), ("hunt", "picket", "ambush", "patrol")
EXCHANGE = 40.0  # s of a usual fight, over which a weapon that never reloads is spent
ODDS = {"with you": 0.85, "close": 1.3, "against you": math.inf}  # up to so many times your side's strength
FOES = "raiders"
SIGHTING = "Raiders last seen"


def skirmish(
    arena: Scenario,
    ours: Sequence[str],
    theirs: Sequence[str],
    difficulty: str,
    seed: int,
    played: bool = True,
    tactics: tuple[str, str] = ("hunt", "hunt"),
) -> Scenario:
    """The sides are lists of designs. If it is played, the first of ours is the player. Each side has its tactics."""
    dice, posts = random.Random(f"skirmish {seed}"), {beacon.id: beacon.at for beacon in arena.beacons}
    ships = [
        *_side(dice, "Ally", ours, factions().player, posts["ours"], posts["theirs"]),
        *_side(dice, "Raider", theirs, FOES, posts["theirs"], posts["ours"]),
    ]
    for ship in ships:
        ship["order"] = _order(tactics[ship["faction"] == FOES], ship["at"], arena)
    if played:
        ships[0] |= {"name": "You", "pilot": "player", "order": None}
    scene = arena.model_dump(exclude_unset=True) | {"beacons": [{"id": SIGHTING, "at": posts["theirs"]}]}
    setup = {
        "name": f"Skirmish at {arena.name}"[:80],
        "seed": seed,
        "difficulty": difficulty,
        "ships": ships,
        "beats": _beats(),
    }
    return Scenario.model_validate(scene | setup)


def odds(ours: Sequence[str], theirs: Sequence[str], difficulty: str) -> str:
    """One of ODDS, for a player who leaves the fight to ATTACK."""
    ratio = factions().difficulties[difficulty].strength * sum(map(_strength, theirs)) / sum(map(_strength, ours))
    return next(name for name, limit in ODDS.items() if ratio < limit)


def _strength(design: str) -> float:
    """By Lanchester's square law, in which the strengths of a side's ships add."""
    kinds = [section.kind for section in designs()[design].sections]
    fitted = (weapons()[weapon_number(kind.weapon)] for kind in kinds if kind.weapon)
    rate = sum(w.damage * w.magazine / (w.magazine * w.period + (w.reload or EXCHANGE)) for w in fitted)
    return math.sqrt(rate * sum(kind.health for kind in kinds))


def _beats() -> list[dict[str, Any]]:
    hint = "Your turrets fire by themselves on a raider in sight. Fly by hand, or press {attack} to hunt them down."
    return [
        {"do": [{"objective": "Put every raider out of the fight"}, {"hint": hint}, {"marker": SIGHTING}]},
        {"on": "spotted", "do": [{"remove": SIGHTING}]},
        {
            "when": {"fighting": {"faction": FOES, "below": 1}},
            "wait": 2,
            "do": [{"win": "The raiders are wrecked, adrift or running."}],
        },
        {
            "when": {"fighting": {"faction": factions().player, "below": 1}},
            "wait": 2,
            "do": [{"lose": "Your side has nothing left to fight with."}],
        },
    ]


def _order(verb: str, at: tuple[float, float], arena: Scenario) -> dict[str, Any]:
    if verb == "patrol":
        return {"verb": verb, "route": [(at[0], at[1] + way * PATROL_BEAT) for way in (1, -1)]}
    if verb == "escort":
        return {"verb": verb, "target": "ally1"}
    return {"verb": verb} if verb == "hunt" else {"verb": verb, "target": arena.wells[0].id}


def _side(
    dice: random.Random,
    name: str,
    side: Sequence[str],
    faction: str,
    post: tuple[float, float],
    foe: tuple[float, float],
) -> list[dict[str, Any]]:
    bearing = math.atan2(foe[1] - post[1], foe[0] - post[0])
    ships = []
    for number, design in enumerate(side):
        across = ABREAST * ((number + 1) // 2) * (-1) ** number
        x = post[0] - across * math.sin(bearing) + dice.uniform(-JITTER, JITTER)
        y = post[1] + across * math.cos(bearing) + dice.uniform(-JITTER, JITTER)
        title = f"{name} {designs()[design].name.lower()} {number + (faction == FOES)}"
        ship = {"id": f"{name.lower()}{number + 1}", "name": title, "design": design, "at": (x, y), "faction": faction}
        ships.append(ship | {"heading": math.degrees(bearing), "pilot": "ai"})
    return ships
