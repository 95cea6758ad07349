"""Seeded flights that put the autopilot to its targets. Tests fly a few; `python -m tools.trials` flies all."""

import argparse
import json
import math
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from game.content import law
from game.content.designs import designs
from game.content.library import load_scenario, shipped_arenas
from game.content.orders import Order
from game.content.scenario import Scenario
from game.pilot.course import Phase
from game.pilot.rehearsal import PHASE, X, Y, new_track, rehearse
from game.play.flight import Flight
from game.play.skirmish import skirmish
from game.sim.command import Command
from game.sim.hull import hull_of
from game.sim.thrusters import turn_time
from game.sim.units import ticks_in

HOLD_SECONDS, HOLD_LAPS = 45.0, 20
ESCAPE_HEADINGS = 72  # that a hand on the throttle tries, to judge whether a start can be saved
BATTLE_SECONDS = 600.0
LEG_SECONDS = 400.0
Spec = dict[str, Any]


def polar(length: float, bearing: float, origin: tuple[float, float] = (0.0, 0.0)) -> tuple[float, float]:
    return origin[0] + length * math.cos(bearing), origin[1] + length * math.sin(bearing)


def random_well(dice: random.Random, well_id: str, at: tuple[float, float] = (0.0, 0.0)) -> Spec:
    """A world of mass 4,000 to 150,000, of any radius that leaves it a band."""
    mass = 4000 * 37.5 ** dice.random()
    smallest = math.sqrt(mass * law.MU_PER_MASS / law.MAX_SURFACE_PULL)
    largest = 0.98 * law.band_of(mass, 0)[1] / law.BAND_FLOOR
    return {"id": well_id, "at": at, "mass": mass, "radius": dice.uniform(smallest, largest)}


def _player(dice: random.Random, seed: int, at: tuple[float, float], speed: float) -> Spec:
    return {
        "id": "me",
        "design": sorted(designs())[seed % len(designs())],
        "pilot": "player",
        "at": at,
        "velocity": polar(speed, dice.uniform(0, math.tau)),
        "heading": dice.uniform(0, 360),
    }


def _flight(**contents: Any) -> Flight:
    return Flight(Scenario.model_validate({"name": "Trial", **contents}))


def _fly(flight: Flight, seconds: float) -> Iterator[set[str]]:
    """Yields the types of the player's events, tick by tick."""
    for _ in range(ticks_in(seconds)):
        flight.step()
        yield {event.type for event in flight.events if event.involves("me")}


def _ending(flight: Flight) -> set[str] | None:
    return next(filter(None, (h & {"contact", "arrived", "ended"} for h in _fly(flight, LEG_SECONDS))), None)


class Capture(NamedTuple):
    seed: int
    passed: bool
    saveable: bool
    warned: bool
    seconds: float  # to Hold


def orbit_start(seed: int) -> tuple[Spec, Spec]:
    dice = random.Random(f"orbit {seed}")
    well = random_well(dice, "w")
    r = dice.uniform(well["radius"] + 100, 0.98 * law.reach_of(well["mass"]))
    speed = dice.uniform(0, 1.5) * math.sqrt(well["mass"] * law.MU_PER_MASS / r) * (seed % 10 > 0)
    ship = _player(dice, seed // 10, polar(r, dice.uniform(0, math.tau)), speed)
    radius = dice.uniform(*law.band_of(well["mass"], well["radius"])) if seed % 3 == 0 else None
    return well, {**ship, "order": {"verb": "orbit", "radius": radius}}


def can_be_saved(well: Spec, ship: Spec) -> bool:
    """Whether turning to some fixed heading and burning misses the world. It uses no autopilot."""
    for step in range(ESCAPE_HEADINGS):
        flight, heading = (_flight(wells=[well], ships=[{**ship, "order": None}]), math.tau * step / ESCAPE_HEADINGS)
        for _ in range(ticks_in(25)):
            assert flight.player
            facing = math.cos(flight.player.body["angle"] - heading) > 0
            flight.step(Command(throttle=float(facing), heading=heading))
            if flight.events:
                break
        else:
            return True
    return False


def capture(seed: int) -> Capture:
    well, ship = orbit_start(seed)
    flight, seen = _flight(wells=[well], ships=[ship]), set()
    for happened in _fly(flight, HOLD_SECONDS):
        seen |= happened
        if "contact" in seen:
            saveable = can_be_saved(well, ship)
            return Capture(seed, not saveable and "warning" in seen, saveable, "warning" in seen, math.nan)
        if flight.autopilot and flight.autopilot.holding:
            return Capture(seed, True, True, "warning" in seen, flight.sim.seconds)
    return Capture(seed, False, True, "warning" in seen, math.inf)


class Hold(NamedTuple):
    seed: int
    passed: bool
    error_percent: float
    delta_v_a_lap: float  # in the worst lap
    firings: int


def hold(seed: int, laps: int = 1) -> Hold:
    """Flies some laps tick by tick, and the rest of twenty as a rehearsal, which takes the same steps far faster."""
    well, ship = orbit_start(seed)
    flight = _flight(wells=[well], ships=[ship])
    autopilot = flight.crews["me"].autopilot
    if not any(autopilot.holding for _ in _fly(flight, HOLD_SECONDS)) or not autopilot.plan:
        return Hold(seed, True, math.nan, math.nan, 0)  # the capture trial judges this start
    ring, me = autopilot.plan.ring, autopilot.ship
    lap = math.tau * math.sqrt(ring**3 / (well["mass"] * law.MU_PER_MASS))
    error, spent, firings, was_firing = 0.0, 0.0, 0, True
    for _ in range(laps):
        before = me.delta_v
        for _ in range(ticks_in(lap)):
            flight.step()
            error = max(error, abs(math.hypot(*me.motion[:2]) / ring - 1))
            firing = bool(me.command.throttle or me.command.forward or me.command.port)
            firings, was_firing = firings + (firing and not was_firing), firing
        spent = max(spent, me.delta_v - before)
    track, plan = new_track(ticks_in(lap * (HOLD_LAPS - laps)) // 10 + 1), autopilot.plan
    rehearse(me.bodies.copy_of(me.row)[0], plan.centre[0], plan.course[0], flight.sim.wells.table, track, 10)
    error = max(error, float(np.abs(np.hypot(track[:, X], track[:, Y]) / ring - 1).max()))
    if (track[:, PHASE] != Phase.COAST).any():
        spent = math.inf  # a rehearsal counts no delta-v, so any firing at all is a failure
    return Hold(seed, error < 0.005 and spent < 1 and firings <= laps, 100 * error, spent, firings)


class Leg(NamedTuple):
    seed: int
    passed: bool
    seconds: float
    miss: float  # m from the stand-off
    slip: float  # m/s against the target
    time_ratio: float  # to the ideal, in empty space


def _clutter(dice: random.Random, start: tuple[float, float], end: tuple[float, float], wells: list[Spec]) -> Spec:
    """Adds worlds with rings, and fields of drifting rocks, on the straight line between two places."""
    rings: list[Spec] = []
    rocks: list[Spec] = []
    for number in range(dice.randint(1, 3)):
        t = dice.uniform(0.1, 0.9)
        on_line = start[0] + t * (end[0] - start[0]), start[1] + t * (end[1] - start[1])
        well = random_well(dice, f"w{number}", polar(dice.uniform(0, 500), dice.uniform(0, math.tau), on_line))
        reach = law.reach_of(well["mass"])
        apart = all(math.dist(well["at"], w["at"]) > reach + law.reach_of(w["mass"]) for w in wells)
        if apart and min(math.dist(well["at"], place) for place in (start, end)) > reach + 300:
            wells.append(well)
        for n in range(40):
            at = polar(600 * math.sqrt(dice.random()), dice.uniform(0, math.tau), on_line)
            velocity = polar(dice.uniform(0, 8), dice.uniform(0, math.tau))
            rocks.append({"id": f"r{number}-{n}", "at": at, "velocity": velocity, "radius": dice.uniform(4, 30)})
    for well in wells:
        reach = law.reach_of(well["mass"])
        rings.append({"well": well["id"], "inner": 0.79 * reach, "outer": 0.84 * reach, "rocks": int(reach / 20)})
    keep_out = [(w["at"], law.reach_of(w["mass"])) for w in wells] + [(start, 500.0), (end, 250.0)]
    rocks = [rock for rock in rocks if all(math.dist(rock["at"], at) > r for at, r in keep_out)]
    return {"wells": wells, "rings": rings, "asteroids": rocks}


def leg_scenario(seed: int) -> Spec:
    """By turns: GOTO a point in empty space, a point, a world; MATCH a drifting, an orbiting, a falling hull."""
    dice, kind = random.Random(f"leg {seed}"), seed % 6
    length, bearing = 2000 * 30 ** dice.random(), dice.uniform(0, math.tau)
    goal, wells = (0.0, 0.0), []
    order: Spec = {"verb": "goto", "at": goal} if kind < 2 else {"verb": "match", "target": "hulk"}
    hulk = {"id": "hulk", "design": "hauler", "at": goal, "velocity": polar(dice.uniform(0, 80), bearing + 2)}
    if kind in (2, 4, 5):
        wells.append(random_well(dice, "goal"))
        mass, side = wells[0]["mass"], dice.uniform(0, math.tau)
        length = max(length, law.reach_of(mass) + 1000)
        r = dice.uniform(*law.band_of(mass, wells[0]["radius"]))
        hulk.update(at=polar(r, side), velocity=polar(math.sqrt(mass * law.MU_PER_MASS / r), side + math.pi / 2))
        if kind == 2:
            order = {"verb": "goto", "target": "goal"}
        if kind == 5:  # from out beyond the reach, two minutes or so from the surface
            hulk.update(at=polar(law.reach_of(mass) + 3500, side), velocity=polar(30, side + math.pi))
            goal = polar(law.reach_of(mass) + 3500, side)
            while math.dist(polar(length, bearing, goal), (0, 0)) < law.reach_of(mass) + 1000:
                bearing = dice.uniform(0, math.tau)
    start = polar(length, bearing, goal)
    drifting = kind > 0 or seed // 24 % 2
    me = {**_player(dice, seed // 6, start, dice.uniform(0, 150) * drifting), "order": order}
    contents = _clutter(dice, start, goal, wells) if kind else {}
    return {"seed": seed, "ships": [me, hulk] if kind > 2 else [me], **contents}


def ideal_seconds(ship: Spec) -> float:
    """Burn, flip and brake to the origin along a line, already pointed, with sideways drift for free."""
    hull = hull_of(designs()[ship["design"]])
    drive, _, turning = hull.handling([1.0] * len(hull.sections))
    flip, far = turn_time(turning, math.pi), math.hypot(*ship["at"])
    closing = -sum(v * p for v, p in zip(ship["velocity"], ship["at"], strict=True)) / far
    peak = (math.sqrt((drive * flip) ** 2 + 4 * drive * far + 2 * closing**2) - drive * flip) / 2
    return float((2 * peak - closing) / drive + flip)


def leg(seed: int) -> Leg:
    spec = leg_scenario(seed)
    flight = _flight(**spec)
    autopilot = flight.crews["me"].autopilot
    ended, plan = _ending(flight), autopilot.plan
    if ended != {"arrived"} or plan is None:
        return Leg(seed, False, flight.sim.seconds, math.nan, math.nan, math.nan)
    goal, me = flight.sim.locate(plan.target or ""), autopilot.ship.motion
    offset = me.relative_to(goal) if goal else me
    r = math.hypot(offset.x, offset.y)
    slip = abs(offset.speed - plan.well.circular_speed(r)) if plan.well else offset.speed
    ratio = flight.sim.seconds / ideal_seconds(spec["ships"][0]) if seed % 6 == 0 else math.nan
    passed = abs(r - plan.ring) < 10 and slip < 0.5 and not ratio > 1.25
    return Leg(seed, passed, flight.sim.seconds, abs(r - plan.ring), slip, ratio)


class Voyage(NamedTuple):
    seed: int
    passed: bool
    seconds: float


def voyage(seed: int) -> Voyage:
    """GOTO a generated world up to eight cells away, through whatever streams in."""
    dice = random.Random(f"voyage {seed}")
    flight = _flight(seed=seed, streaming=True, ships=[_player(dice, seed, (0, 0), 0)])
    worlds = [well for well in flight.sim.wells_along(polar(150_000, turn) for turn in range(6)) if not well.anchor]
    flight.step(orders=[Order(verb="goto", target=dice.choice(sorted(worlds)).id)])
    return Voyage(seed, _ending(flight) == {"arrived"}, flight.sim.seconds)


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


TRIALS: dict[str, Callable[[int], Any]] = {
    "capture": capture,
    "hold": hold,
    "leg": leg,
    "voyage": voyage,
    "battle": battle,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=TRIALS)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        flown = pool.map(TRIALS[args.trial], range(args.first, args.first + args.count), chunksize=4)
        results = list(tqdm(flown, total=args.count, disable=None))
    summary: Spec = {"flown": len(results), "failed": [result for result in results if not result.passed]}
    for name, values in list(zip(results[0]._fields, zip(*results, strict=True), strict=True))[2:]:
        known = sorted(value for value in values if not math.isnan(value))
        flags = isinstance(values[0], bool)
        summary[name] = sum(known) if flags else {"median": known[len(known) // 2], "worst": known[-1]}
    print(json.dumps(summary))
    raise SystemExit(bool(summary["failed"]))


if __name__ == "__main__":
    main()
