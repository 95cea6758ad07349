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


class MooringTuning(Model):
    gate: Positive
    pace: Positive
    station_thrust: Positive


class TetherTuning(Model):
    reach: Positive
    slip: Positive
    shortest: Positive
    least_drive: Positive


class SensorTuning(Model):
    lit_range: Positive
    dark_range: Positive
    afterglow: NonNegative


class FragmentTuning(Model):
    most: int
    parting_speed: Positive
    smallest_chunk: Positive
    crack_share: NonNegative


class MiningTuning(Model):
    nugget: Positive
    nugget_area: Positive
    nugget_speed: Positive
    scoop_range: Positive
    scoop_speed: Positive


class RaidTuning(Model):
    gap: tuple[Positive, Positive]
    distance: Positive
    leash: Positive
    designs: tuple[str, ...]


class Tuning(Model):
    impact: ImpactTuning
    rocks: RockTuning
    autopilot: AutopilotTuning
    mooring: MooringTuning
    tether: TetherTuning
    sensors: SensorTuning
    fragments: FragmentTuning
    mining: MiningTuning
    raids: RaidTuning


@cache
def tuning() -> Tuning:
    return read_asset("tuning.yaml", Tuning)
