"""The dodges that a lookout tries, and the two manners in which it may look."""

import math
from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from game.pilot.course import FLAT_OUT
from game.sim.compiled import Record

GENTLE_SPEEDS = (5.0, 14.0, 40.0, 110.0)  # m/s
GENTLE_WAYS = (90, -90, 45, -45, 0, 135, -135, 180)  # degrees from straight back: aside is most often enough
SWERVE_SPEEDS = (6.0, 11.0, 20.0, 36.0, 65.0, 115.0, 200.0, FLAT_OUT)  # m/s, only aside: at speed nothing else tells
SWERVE_STEP = 1.8  # from one of those to the next
CLIMB_SPEED, CLIMB_TURN = 40.0, math.radians(20)  # m/s straight up off a world, and the step that refines a climb


class Dodge(NamedTuple):
    bearing: float = 0.0  # rad
    speed: float = 0.0  # m/s
    until: int = 0  # tick

    def apply(self, course: Record) -> None:
        course["dodge_x"] = self.speed * math.cos(self.bearing)
        course["dodge_y"] = self.speed * math.sin(self.bearing)
        course["dodge_until"] = self.until


NO_DODGE = Dodge()


class Peril(NamedTuple):
    """What there is to dodge."""

    present: Dodge
    back: float  # rad: against the ship's velocity
    up: float | None  # rad: away from the world that it comes too near, if it does
    past: int  # the tick by which the worst is behind it
    horizon: int  # the last tick that it can see
    shift: float  # 0 to 1, and different at each look, so that one that finds no gap is not repeated

    def sidesteps(self, ways: Iterable[tuple[float, float]], until: int) -> list[Dodge]:
        """From m/s, and degrees off straight back."""
        return [Dodge(self.back + math.radians(degrees), speed, until) for speed, degrees in ways]


def _every_dodge(peril: Peril) -> list[Dodge]:
    """Gentlest first. A swerve is held to the horizon, which can take it out of a belt altogether."""
    swerves = (min(speed * SWERVE_STEP**peril.shift, FLAT_OUT) for speed in SWERVE_SPEEDS)
    gentle = peril.sidesteps(product(GENTLE_SPEEDS, GENTLE_WAYS), peril.past)
    return gentle + peril.sidesteps(product(swerves, (90, -90)), max(peril.past, peril.horizon))


def _few_dodges(peril: Peril) -> list[Dodge]:
    if peril.up is not None:
        return _climbs(peril.present, peril.up, peril.past)
    # The first ways flat out slow it down too, so the thicker the rocks are, the slower it flies among them.
    gentle, slant = 20.0 + 50.0 * peril.shift, 35.0 + 35.0 * peril.shift
    ways = (gentle, 90.0), (FLAT_OUT, slant), (FLAT_OUT, slant + 35.0)
    both_sides = [(speed, side * degrees) for speed, degrees in ways for side in (1, -1)]
    return peril.sidesteps([*both_sides, (FLAT_OUT, 60.0 * peril.shift - 30.0)], peril.past)


def _climbs(present: Dodge, up: float, until: int) -> list[Dodge]:
    """Few ways off a world are tried, so each look refines the last one's, if that was flat out."""
    refined = [Dodge(present.bearing + turn, FLAT_OUT, until) for turn in (CLIMB_TURN, -CLIMB_TURN)]
    return [*(refined if present.speed == FLAT_OUT else [Dodge(up, CLIMB_SPEED, until)]), Dodge(up, FLAT_OUT, until)]


class Manner(NamedTuple):
    seconds: float  # that it looks ahead for bodies
    leeway: float  # s in which the next looks can still be trusted to find a way, at low speed
    height: float  # m above a world, beyond its stopping distance, below which it looks farther ahead for that
    hold: int  # ticks for which each command stands
    dodges: Callable[[Peril], list[Dodge]]
    rescue_ways: int  # round the compass, tried flat out when no dodge will do


CAREFUL = Manner(10.0, 5.0, math.inf, 1, _every_dodge, 12)  # 10 s lets the slowest ship turn and move 500 m aside
HASTY = Manner(4.0, 1.5, 700.0, 4, _few_dodges, 0)  # for a fight, where other ships would spoil a long, thorough look
