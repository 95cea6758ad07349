"""Rocks: their rows, and their colliders."""

import math
import zlib
from collections.abc import Sequence

import numpy as np

from game.content.scenario import RockSpec
from game.content.tuning import tuning
from game.sim.bodies import Kind, blank_rows
from game.sim.compiled import Record, Records
from game.sim.outlines import OUTLINES, rock_outline


def rock_rows(specs: Sequence[RockSpec]) -> Records:
    rows = blank_rows(len(specs))
    table = np.array([(*spec.at, *spec.velocity, spec.radius) for spec in specs]).reshape(-1, 5)
    rows["x"], rows["y"], rows["vx"], rows["vy"], rows["radius"] = table.T
    # A rock's looks come from its id, so that they do not depend on what else is in the scenario.
    dice = np.array([zlib.crc32(spec.id.encode()) for spec in specs], np.int64)
    rows["kind"], rows["outline"] = Kind.ASTEROID, dice % OUTLINES
    rows["angle"] = (dice >> 8 & 255) / 256 * math.tau
    rows["spin"] = ((dice >> 16 & 255) / 127.5 - 1) * tuning().rocks.rim_speed / np.maximum(rows["radius"], 4)
    rows["mass"] = tuning().rocks.density * 4 / 3 * math.pi * rows["radius"] ** 3
    rows["moment"] = 0.4 * rows["mass"] * rows["radius"] ** 2
    return rows


def rock_polygon(body: Record) -> list[tuple[float, float]]:
    radius = float(body["radius"])
    return [(x * radius, y * radius) for x, y in rock_outline(int(body["outline"]))]
