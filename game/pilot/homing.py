"""Torpedo guidance: proportional navigation, and a way round any world that is between."""

import math

from game.pilot.detour import way_round
from game.sim.compiled import Records, kernel
from game.sim.gravity import length
from game.sim.neighbours import Indices

NAVIGATION = 4.0  # times the turning of the line of sight
ROUNDING_SPEED = 0.55  # of its cruise: slow enough to follow the curve of a world
RESPONSE = 0.4  # s to take out an error in velocity


@kernel
def steer_torpedoes(rows: Records, wells: Records, ordnance: Indices) -> None:
    for row in ordnance:
        torpedo = rows[row]
        ax, ay = torpedo.drive * math.cos(torpedo.angle), torpedo.drive * math.sin(torpedo.angle)
        if torpedo.armed and torpedo.target < 0:
            ax = ay = 0.0
        elif torpedo.armed:
            target = rows[torpedo.target]
            far = max(length(target.x - torpedo.x, target.y - torpedo.y), 1.0)
            ux, uy = (target.x - torpedo.x) / far, (target.y - torpedo.y) / far
            dx, dy = way_round(wells, torpedo, ux, uy, far)
            if dx != ux or dy != uy:
                speed = ROUNDING_SPEED * torpedo.cruise
                ax, ay = (
                    (dx * speed - torpedo.vx) / RESPONSE - torpedo.gx,
                    (dy * speed - torpedo.vy) / RESPONSE - torpedo.gy,
                )
            else:
                vx, vy = target.vx - torpedo.vx, target.vy - torpedo.vy
                closing, sight_rate = -(vx * ux + vy * uy), (vy * ux - vx * uy) / far
                drift = (target.gy + target.ay - torpedo.gy) * ux - (target.gx + target.ax - torpedo.gx) * uy
                side = NAVIGATION * max(closing, torpedo.cruise) * sight_rate + drift
                side = min(max(side, -torpedo.drive), torpedo.drive)
                spare = math.sqrt(torpedo.drive * torpedo.drive - side * side)
                along = min(max((torpedo.cruise - closing) / RESPONSE, 0.0), spare)
                ax, ay = along * ux - side * uy, along * uy + side * ux
            torpedo.angle, torpedo.spin = math.atan2(dy, dx), 0.0
        share = min(1.0, torpedo.drive / max(length(ax, ay), 1e-9))
        torpedo.ax, torpedo.ay = ax * share, ay * share
