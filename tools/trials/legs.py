"""GOTO and MATCH, past worlds and rocks."""

import math
import random
from typing import NamedTuple

from game.content import law
from game.content.cells import CELL
from game.content.designs import designs
from game.content.orders import Order
from game.sim.hull import hull_of
from game.sim.thrusters import turn_time
from tools.trials.starts import Spec, ending, flight_of, player, polar, random_well

BELT_ROCKS, BELT_WIDTH = 480 / 20_000, 250.0  # to a metre of its length, and m to one standard deviation
FAR_GOAL = 8_010_000.0, 640_800.0  # m: on a face of a cell, where no world lies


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
    me = {**player(dice, seed // 6, start, dice.uniform(0, 150) * drifting), "order": order}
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
    flight = flight_of(**spec)
    autopilot = flight.crews["me"].autopilot
    ended, plan = ending(flight), autopilot.plan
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
    flight = flight_of(seed=seed, streaming=True, ships=[player(dice, seed, (0, 0), 0)])
    worlds = [well for well in flight.sim.wells_along(polar(150_000, turn) for turn in range(6)) if not well.anchor]
    flight.step(orders=[Order(verb="goto", target=dice.choice(sorted(worlds)).id)])
    return Voyage(seed, ending(flight) == {"arrived"}, flight.sim.seconds)


def dash(seed: int, cells: int = 200) -> Voyage:
    """GOTO at top speed across generated space. It starts at rest, or it might start doomed."""
    ship = {"id": "me", "design": "corvette", "pilot": "player", "at": (0, 0)}
    flight = flight_of(seed=seed, streaming=True, ships=[ship | {"order": {"verb": "goto", "at": FAR_GOAL}}])
    while flight.player and flight.player.motion.x < cells * CELL:
        flight.step()
    return Voyage(seed, bool(flight.player and flight.player.integrity == 1), flight.sim.seconds)


class Belt(NamedTuple):
    seed: int
    passed: bool
    time_ratio: float  # to the ideal in empty space
    delta_v_ratio: float  # to that of the same leg with no rocks


def belt(seed: int) -> Belt:
    """GOTO a point 20 to 40 km off, lengthwise through a belt as dense as any that is generated."""
    dice = random.Random(f"belt {seed}")
    length, spent, passed = dice.uniform(20_000, 40_000), [], True
    me = {**player(dice, seed, (-length, 0), 0), "order": {"verb": "goto", "at": (0, 0)}}
    places = [(dice.uniform(300 - length, -300), dice.gauss(0, BELT_WIDTH)) for _ in range(round(BELT_ROCKS * length))]
    rocks = [{"id": f"r{n}", "at": at, "radius": 4 * 8.5 ** dice.random()} for n, at in enumerate(places)]
    for asteroids in ([], rocks):
        flight = flight_of(ships=[me], asteroids=asteroids)
        passed &= ending(flight) == {"arrived"}
        spent.append(flight.delta_v)
    ratio = flight.sim.seconds / ideal_seconds(me)
    return Belt(seed, passed and ratio < 1.5, ratio, spent[1] / spent[0])
