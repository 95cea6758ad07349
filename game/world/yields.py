"""The formula that rolls a site's monthly yields from its mining profile."""

import math
import random

from game.content.frontier.mining import RESOURCES, Deposit, MiningProfile, Resource

FULL_MASS = 5e16  # kg: from here up, mass no longer thins a deposit
LOOSE, DENSE = 1.25, 3.0  # g/cm³: below the first a world is poor in heavy things, and above the second rich
SIZE_LIMITS = 0.75, 1.25
LIGHT = "water", "volatiles"
FAST = 2.0  # the rate from which the width grows by another law
TRACE = 0.01  # a month: less than this is nothing

Yields = dict[Resource, float]


def size_factor(resource: Resource, kg: float, density: float) -> float:
    mass = min(1.0, kg / FULL_MASS)
    heavy = min(1.0, density / LOOSE) * max(1.0, density / DENSE)
    return min(max(mass if resource in LIGHT else mass * heavy, SIZE_LIMITS[0]), SIZE_LIMITS[1])


def width_factor(rate: float, jump: float) -> float:
    return rate if rate < FAST else FAST + math.pow(rate, 1 - jump)


def jumps(dice: random.Random, chance: float) -> int:
    """Heads before the first tails, negated half the time. One draw decides them, however near 1 the chance is."""
    heads = int(math.log(1 - dice.random()) / math.log(chance)) if chance else 0
    return -heads if dice.random() < 0.5 else heads


def roll_deposit(dice: random.Random, deposit: Deposit, size: float, rate: float) -> float:
    mean, least = deposit.mean * size * rate, deposit.min * size * rate
    width = deposit.width * width_factor(rate, deposit.jump)
    if least > 0:
        least *= dice.uniform(0.8, 1.2)
    value = max(jumps(dice, deposit.jump) * width + mean + dice.uniform(-width / 2, width / 2), least)
    return value if value >= TRACE else 0.0


def roll_site(dice: random.Random, profile: MiningProfile, kg: float, density: float, rate: float) -> Yields:
    yields = {}
    for resource in RESOURCES:
        size = size_factor(resource, kg, density) if profile.modify_by_size else 1.0
        yields[resource] = roll_deposit(dice, getattr(profile, resource), size, rate)
    yields["nobles"] = min(yields["nobles"], yields["metals"] / dice.choice((2, 3)))
    return yields
