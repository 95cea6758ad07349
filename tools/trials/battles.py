"""AI against AI."""

import random
from typing import NamedTuple

from game.content.library import load_scenario, shipped_arenas
from game.play.flight import Flight
from game.play.skirmish import skirmish

BATTLE_SECONDS = 600.0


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
