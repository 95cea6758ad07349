"""Hours of Frontier at a seeded random pilot's hands, with saves and loads: no exception, no NaN, memory flat."""

import argparse
import gc
import json
import math
import random
import resource
from collections import Counter
from typing import Any

import numpy as np

from game.content.frontier.economy import economy
from game.content.frontier.mining import GOODS
from game.content.orders import Order
from game.play.frontier import contracts, dock, events, factions, habs, prospecting, routes
from game.play.frontier.core import ME
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.goals import aims, build_starship
from game.play.frontier.offers import Offer
from game.play.frontier.refit import refit
from game.play.frontier.research import research_offers
from game.play.frontier.state import Setup
from game.play.snapshot import FlightState, capture
from game.sim.command import IDLE, Command
from game.sim.units import ticks_in
from tools.frontier.pilot import Pilot

SAVE_EVERY = 300  # s
WINDFALL = dict.fromkeys(GOODS, 250.0)  # at each save, so that even a fool gets to the late game
FLAT = 1.1  # times its peak at half way that the memory's peak may reach by the end


def every_offer(game: FrontierFlight, dice: random.Random) -> list[Offer]:
    world = game.nearest_world()
    grid = [list(row) for row in game.state.grid]
    row = dice.choice(grid)
    row[dice.randrange(len(row))] = dice.choice([*economy().yard.sections, "."])
    return [
        *(habs.found_base(game, site) for site in world.sites),
        *(habs.found_station(game, orbit) for orbit in (*world.orbits, *world.lagrange)),
        *(offer for hab in game.my_habs for offer in habs.hab_offers(game, hab) if offer.cost or dice.random() < 0.02),
        *(offer for decision in game.state.decisions for offer in events.choices(game, decision)),
        *factions.faction_offers(game, dice.choice(list(game.state.factions))),
        *research_offers(game),
        *contracts.contract_offers(game),
        *dock.dock_offers(game),
        dock.trade(game, dice.choice(list(economy().market.prices)), dice.random() < 0.5),
        refit(game, tuple(map("".join, grid))),
        prospecting.probe(game, dice.choice(game.known_worlds())),
        build_starship(game),
    ]


def some_order(game: FrontierFlight, dice: random.Random) -> Order:
    world = dice.choice(sorted(game.known_worlds(), key=game.range_to)[: dice.choice((1, 4, 12))])
    ship, aim = dice.choice([*game.sim.ships, "nothing"]), next(iter(aims(game)), None)
    if game.spotted and dice.random() < 0.8:
        return Order(verb="attack", target=dice.choice(sorted(game.spotted)))
    orders = [
        Order(verb="goto", target=(aim and aim.target) or world.id),
        routes.order_to_orbit(dice.choice((*world.orbits, *world.lagrange))),
        routes.order_to_hab(game, dice.choice(list(game.state.habs.values()))),
        *map(routes.order_to_site, world.sites[:1]),
    ]
    rare = [Order.model_validate({"verb": verb, "target": ship}) for verb in ("attack", "match", "dock", "tether")]
    return dice.choice(orders if dice.random() < 0.85 else [*rare, Order(verb="cancel"), Order(verb="torpedo")])


def reloaded(game: FrontierFlight) -> FrontierFlight:
    saved = capture(game).model_dump_json(), json.dumps(game.extra(), allow_nan=False)
    game = FrontierFlight.resume(FlightState.model_validate_json(saved[0]), json.loads(saved[1]))
    if json.dumps(game.extra()) != saved[1]:
        raise AssertionError("a loaded game saves differently")
    return game


def play_a_while(game: FrontierFlight, dice: random.Random, tally: Counter[str]) -> None:
    """One order or one spell of flying by hand, and then some of whatever is on offer."""
    by_hand = dice.random() < 0.06
    command = Command(dice.random(), dice.uniform(-1, 1), fire=dice.uniform(0, math.tau)) if by_hand else IDLE
    for tick in range(ticks_in(dice.uniform(1, 5) if by_hand else dice.uniform(10, 120))):
        game.step(command, [some_order(game, dice)] if tick == 0 else ())
        tally.update(event.type for event in game.events)
        if any(event.type == "arrived" and event.involves(ME) for event in game.events):
            break
    for offer in every_offer(game, dice):
        if dice.random() < 0.4:
            tally["offers taken"] += offer.take() is None
    numbers = [game.sim.bodies.rows[key] for key in ("x", "y", "vx", "vy", "angle", "spin")]
    if not np.isfinite(numbers).all() or not all(amount >= 0 for amount in game.state.stock.values()):
        raise AssertionError(f"a number has gone wrong by tick {game.sim.tick}")
    if dice.random() < 0.3:
        Pilot(game).recover()


def soak(seed: int, seconds: float, save_every: float = SAVE_EVERY) -> dict[str, Any]:
    game, dice, tally = FrontierFlight.new(Setup(seed=seed)), random.Random(seed), Counter[str]()
    peaks = []
    while game.sim.seconds < seconds:
        due = game.sim.seconds + save_every
        while game.sim.seconds < due:
            play_a_while(game, dice, tally)
        game.gain(WINDFALL)
        loaded = reloaded(game)
        if game.sim.seconds < seconds / 2:  # one flight runs all through the second half, where a leak would show
            game = loaded
        gc.collect()
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
    shown = "offers taken", "landed", "docked", "hit", "disabled", "rescued", "stung"
    half, end = peaks[len(peaks) // 2], peaks[-1]
    memory = {"MB at half way": half, "MB at the end": end, "passed": end <= FLAT * half}
    return {"seed": seed, "loads": len(peaks), **{key: tally[key] for key in shown}, **memory}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--hours", type=float, default=4.0, help="of game time")
    parser.add_argument("--save-every", type=float, default=SAVE_EVERY, metavar="SECONDS", help="between two loads")
    args = parser.parse_args()
    print(json.dumps(result := soak(args.seed, 3600 * args.hours, args.save_every)))
    raise SystemExit(not result["passed"])


if __name__ == "__main__":
    main()
