"""AI against AI."""

import math
import random
from typing import NamedTuple

from game.content.library import load_scenario, shipped_arenas
from game.play.flight import Flight
from game.play.skirmish import skirmish
from game.sim.units import ticks_in
from tools.trials.starts import flight_of, polar

BATTLE_SECONDS = 600.0
THICKET, THICKET_ROCKS = 2500.0, 500  # m in radius


class Battle(NamedTuple):
    seed: int
    passed: bool
    seconds: float
    ours_won: bool
    theirs_won: bool
    powered_crashes: int  # ships that hit a world while they had a drive that worked
    friendly_hit_percent: float


def battle(seed: int) -> Battle:
    """Mirrored AI sides, in each arena by turns."""
    dice, arenas = random.Random(f"battle {seed}"), sorted(shipped_arenas())
    side = [dice.choice(("fighter", "fighter", "corvette", "warship")) for _ in range(dice.randint(1, 3))]
    flight = Flight(skirmish(load_scenario(str(arenas[seed % len(arenas)])), side, side, "normal", seed, played=False))
    crashes, hits, friendly = 0, 0, 0
    left = {"survey", "raiders"}
    while not flight.outcome and flight.sim.seconds < BATTLE_SECONDS:
        if len(left) > 1:  # the winner is whoever still fights when the other side no longer does
            left = {ship.faction or "" for ship in flight.sim.piloted.values() if ship.fighting}
        teams = {ship.id: ship.team for ship in flight.sim.piloted.values()}
        powered = {ship.id for ship in flight.sim.piloted.values() if not ship.is_hulk}
        flight.step()
        for _, kind, facts in flight.events:
            crashes += kind == "contact" and facts["a"] in powered and flight.sim.wells.named(facts["b"]) is not None
            if kind == "hit" and facts["target"] in teams:
                hits, friendly = hits + 1, friendly + (teams[facts["target"]] == teams.get(facts["ship"]))
    passed = flight.outcome is not None and not crashes
    return Battle(
        seed,
        passed,
        flight.sim.seconds,
        left == {"survey"},
        left == {"raiders"},
        crashes,
        100 * friendly / max(hits, 1),
    )


class Thicket(NamedTuple):
    seed: int
    passed: bool
    knocks: int  # harmful ones, on rocks, of ships under power


def thicket(seed: int) -> Thicket:
    """Three AI ships a side fight for a minute among rocks 200 m apart."""
    dice = random.Random(f"thicket {seed}")
    ships = [
        {"id": f"{faction}{n}", "design": design, "pilot": "ai", "faction": faction, "order": {"verb": "hunt"}}
        | {"at": (side * (THICKET + 200), 300 * n)}
        for faction, side in (("survey", 1), ("raiders", -1))
        for n, design in enumerate(("fighter", "corvette", "warship"))
    ]
    places = [polar(THICKET * math.sqrt(dice.random()), dice.uniform(0, math.tau)) for _ in range(THICKET_ROCKS)]
    rocks = [{"id": f"rock{n}", "at": at, "radius": dice.uniform(4, 20)} for n, at in enumerate(places)]
    flight, knocks = flight_of(seed=seed, ships=ships, asteroids=rocks), 0
    for _ in range(ticks_in(60)):
        powered = {ship.id for ship in flight.sim.piloted.values() if not ship.is_hulk}
        flight.step()
        for facts in (event.facts for event in flight.events if event.type == "contact"):
            on_a_rock = any(facts[end].startswith(("rock", "asteroid")) for end in "ab")
            knocks += on_a_rock and not powered.isdisjoint(facts["harmed"])
    return Thicket(seed, not knocks, knocks)
