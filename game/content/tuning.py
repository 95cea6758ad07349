"""The numbers that set how the game feels. assets/tuning.yaml explains each."""

from functools import cache

from game.content.fields import Model, NonNegative, Positive
from game.content.shipped import read_asset


class ImpactTuning(Model):
    bump_speed: Positive
    wreck_speed: Positive
    wreck_integrity: NonNegative
    spread: Positive
    bounce: NonNegative
    friction: NonNegative


class RockTuning(Model):
    density: Positive
    rim_speed: NonNegative


class AutopilotTuning(Model):
    stand_off: Positive
    body_margin: Positive
    world_margin: Positive
    ring_step: Positive


class Tuning(Model):
    impact: ImpactTuning
    rocks: RockTuning
    autopilot: AutopilotTuning


@cache
def tuning() -> Tuning:
    return read_asset("tuning.yaml", Tuning)
