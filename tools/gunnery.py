"""How well fire control shoots. The targets are mended after every tick, so that each round has the same mark."""

import argparse
import json
import math
import random
from collections.abc import Callable

from game.content.orders import Order
from game.content.scenario import Scenario
from game.content.weapons import weapon_number
from game.play.flight import Flight
from game.sim.command import Command
from game.sim.shapes import to_space
from game.sim.units import ticks_in
from tools.trials.starts import Spec, polar

RIME = {"id": "rime", "at": (0, 0), "radius": 1000, "mass": 27000}
FIRING, SETTLING = ticks_in(5), ticks_in(12)


def _volley(flight: Flight, each_tick: Callable[[], object]) -> tuple[int, int]:
    """Rounds that the gunner fires in five seconds, and how many hit."""
    gunnery, target, fired, hit = flight.crews["gunner"].gunnery, flight.sim.ships["target"], 0, 0
    flight.give("gunner", Order(verb="lock", target="target"))
    for tick in range(FIRING + SETTLING):
        gunnery.attacking = gunnery.automatic = tick < FIRING
        each_tick()
        if tick > FIRING and not len(flight.sim.rounds.rows) and not flight.events:
            break
        fired += sum(event.type == "fired" and event.facts["ship"] == "gunner" for event in flight.events)
        hit += sum(event.type == "hit" and event.facts["target"] == "target" for event in flight.events)
        target.health = (1.0,) * len(target.health)
    return fired, hit


def _lead_straight(flight: Flight) -> Command:
    """Where the target would be met if neither it nor the round were pulled."""
    ship, target = flight.sim.ships["gunner"], flight.sim.ships["target"].motion
    [gun] = [mount for mount in flight.crews["gunner"].gunnery.mounts if mount["speed"]]
    (x, y), apart, seconds = to_space(ship.body, gun["x"], gun["y"]), target.relative_to(ship.motion), 0.0
    for _ in range(8):
        dx, dy = target.x - x + apart.vx * seconds, target.y - y + apart.vy * seconds
        seconds = math.hypot(dx, dy) / gun["speed"]
    return Command(fire=math.atan2(dy, dx) if gun["trigger"] or gun["solved"] else None)


def coasting(seed: int, weapon: str) -> tuple[int, int, float]:
    """Two ships in orbit, up to 2 km apart: fired, hit, and what as many rounds on a straight lead would hit."""
    dice = random.Random(f"coasting {seed}")
    while True:
        a, b = (polar(dice.uniform(1500, 2500), dice.uniform(0, 1.3)) for _ in "ab")
        if 200 + 300 * (seed % 6) < math.dist(a, b) < 500 + 300 * (seed % 6):
            break
    heading = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
    ships: list[Spec] = [
        {"id": "gunner", "design": "corvette", "pilot": "player", "at": a, "heading": heading},
        {"id": "target", "design": "cutter", "at": b, "heading": dice.uniform(0, 360)},
    ]
    for ship in ships:
        speed = math.sqrt(27e6 / math.hypot(*ship["at"])) * dice.choice((1, -1))
        ship["velocity"] = polar(speed, math.atan2(ship["at"][1], ship["at"][0]) + math.pi / 2)
    laid, naive = (
        Flight(Scenario.model_validate({"name": "-", "seed": seed, "wells": [RIME], "ships": ships})) for _ in "ab"
    )
    for sim in (laid.sim, naive.sim):
        sim.mounts = sim.mounts[sim.mounts["weapon"] == weapon_number(weapon)][:1]
        sim.mounts["facing"] = 0.0
    fired, hit = _volley(laid, laid.step)
    tried, straight = _volley(
        naive, lambda: naive.step(_lead_straight(naive) if naive.sim.tick < FIRING else Command())
    )
    return fired, hit, fired * straight / max(tried, 1)


def evading(seed: int) -> tuple[int, int]:
    """A fighter at full thrust that picks a new heading twice a second. The gunner is kept 500 m from it."""
    dice = random.Random(f"evading {seed}")
    ships = [
        {"id": "gunner", "design": "fighter", "pilot": "ai", "at": (0, 0)},
        {"id": "target", "design": "fighter", "pilot": "player", "at": (500, 0), "heading": dice.uniform(0, 360)},
    ]
    flight = Flight(Scenario.model_validate({"name": "-", "seed": seed, "ships": ships}))
    headings = [dice.uniform(0, math.tau) for _ in range(FIRING + SETTLING)]

    def jink() -> None:
        gunner, target = flight.sim.body_of("gunner"), flight.sim.body_of("target")
        gunner["x"], gunner["y"] = target["x"] - 500, target["y"]
        flight.step(Command(throttle=1.0, heading=headings[flight.sim.tick // 30]))

    return _volley(flight, jink)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=120)
    seeds = range(parser.parse_args().count)
    for weapon in ("light", "heavy"):
        fired, hit, straight = map(sum, zip(*(coasting(seed, weapon) for seed in seeds), strict=True))
        print(json.dumps({"turret": weapon, "fired": fired, "hit": hit / fired, "straight_lead": straight / fired}))
    fired, hit = map(sum, zip(*map(evading, seeds), strict=True))
    print(json.dumps({"turret": "light", "target": "evading", "fired": fired, "hit": hit / fired}))


if __name__ == "__main__":
    main()
