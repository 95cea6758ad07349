"""Flies skirmishes by ATTACK alone, to hold the odds that the menu shows against what happens."""

import argparse
import random
from collections import defaultdict
from statistics import mean

from game.content.factions import factions
from game.content.library import load_scenario, shipped_arenas
from game.content.orders import Order
from game.play.flight import Flight
from game.play.skirmish import ODDS, odds, skirmish

DESIGNS = "fighter", "fighter", "corvette", "corvette", "warship"
USUAL = ["corvette", "fighter"], ["corvette", "fighter", "fighter"]  # the sides that the menu opens with
LONGEST = 300.0  # s: a fight that is not won by then counts as lost


def hull_on_winning(ours: list[str], theirs: list[str], difficulty: str, seed: int) -> float | None:
    arenas = shipped_arenas()
    flight = Flight(skirmish(load_scenario(str(arenas[seed % len(arenas)])), ours, theirs, difficulty, seed))
    flight.step(orders=[Order(verb="hunt")])
    while not flight.outcome and flight.sim.seconds < LONGEST:
        flight.step()
    return flight.player.integrity if flight.player and flight.outcome and flight.outcome.won else None


def _report(name: str, results: list[float | None]) -> None:
    won = [hull for hull in results if hull is not None]
    print(f"{name}: won {len(won)} of {len(results)}" + (f", with {mean(won):.0%} of the hull" if won else ""))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=120, help="between random sides; the usual ones fight an eighth")
    parser.add_argument("--seed", type=int, default=100, help="of the first fight")
    args, levels = parser.parse_args(), list(factions().difficulties)
    seeds = range(args.seed, args.seed + args.fights)
    for level in levels:
        _report(f"the usual sides, {level}", [hull_on_winning(*USUAL, level, seed) for seed in seeds[::8]])
    results = defaultdict[str, list[float | None]](list)
    for seed in seeds:
        dice = random.Random(seed)
        ours, theirs = (dice.choices(DESIGNS, k=dice.randint(1, most)) for most in (3, 4))
        level = dice.choice(levels)
        results[odds(ours, theirs, level)].append(hull_on_winning(ours, theirs, level, seed))
    for name in ODDS:
        _report(f"odds {name}", results[name])


if __name__ == "__main__":
    main()
