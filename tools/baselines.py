"""The usual ways to put gravity wells in pymunk, as the yardsticks for the game's own tick."""

import math
import random
from collections.abc import Callable

import numpy as np
import pymunk
from pymunk import batch

from game.content import law
from game.content.scenario import RockSpec, Scenario, WellSpec
from game.sim.units import DT
from game.sim.wells import Well
from game.world.rings import circling

HEXAGON = [(math.cos(i * math.tau / 6), math.sin(i * math.tau / 6)) for i in range(6)]
SETTLE_TICKS = 60  # not timed: overlaps of the random start come apart


def orbiting_rocks(count: int, seed: int) -> Scenario:
    """Rocks at random places round nine wells, on circular orbits. A few overlap, and many brush in passing."""
    dice = random.Random(seed)
    wells = [
        WellSpec(id=f"w{i}", at=(i % 3 * 8000.0, i // 3 * 8000.0), radius=1000, mass=27000, look="ice")
        for i in range(9)
    ]
    rocks = []
    for number in range(count):
        well, r, bearing = Well.of(wells[number % 9]), dice.uniform(1200, 2750), dice.uniform(0, math.tau)
        at = well.x + r * math.cos(bearing), well.y + r * math.sin(bearing)
        rocks.append(RockSpec(id=f"r{number}", at=at, velocity=circling(well, *at, False), radius=dice.uniform(2, 8)))
    return Scenario(name="Rocks", wells=tuple(wells), asteroids=tuple(rocks))


def plain_space(scenario: Scenario) -> tuple[pymunk.Space, list[pymunk.Body]]:
    space, bodies = pymunk.Space(), []
    space.add(*(pymunk.Circle(space.static_body, w.radius, w.at) for w in scenario.wells if not w.anchor))
    for rock in scenario.asteroids:
        body = pymunk.Body(rock.radius**3, 0.4 * rock.radius**5)
        body.position, body.velocity = rock.at, rock.velocity
        shape = pymunk.Poly(body, [(x * rock.radius, y * rock.radius) for x, y in HEXAGON])
        shape.elasticity = shape.friction = 0.5
        space.add(body, shape)
        bodies.append(body)
    return space, bodies


def callback_tick(scenario: Scenario) -> Callable[[], None]:
    """A Python velocity function on each body."""
    space, bodies = plain_space(scenario)
    wells = [(w.x, w.y, w.mu, w.radius, w.reach) for w in map(Well.of, scenario.wells)]
    owners = dict.fromkeys(bodies, -1)

    def pull(body: pymunk.Body, _gravity: tuple[float, float], damping: float, dt: float) -> None:
        (x, y), best, most, gravity = body.position, -1, 0.0, (0.0, 0.0)
        for index, (wx, wy, mu, radius, reach) in enumerate(wells):
            if 0 < (r := math.hypot(wx - x, wy - y)) < reach:
                strength = law.pull_at(r, mu, radius, reach)
                if (claim := strength * (law.HANDOVER if index == owners[body] else 1)) > most:
                    best, most, gravity = index, claim, ((wx - x) / r * strength, (wy - y) / r * strength)
        owners[body] = best
        pymunk.Body.update_velocity(body, gravity, damping, dt)

    for body in bodies:
        body.velocity_func = pull
    return lambda: space.step(DT)


def batch_tick(scenario: Scenario) -> Callable[[], None]:
    """pymunk.batch and numpy, with every body in the space."""
    space, _ = plain_space(scenario)
    wx, wy, mu, radius, reach = np.array([(w.x, w.y, w.mu, w.radius, w.reach) for w in map(Well.of, scenario.wells)]).T
    fields = batch.BodyFields.POSITION | batch.BodyFields.VELOCITY
    layout, read, write = batch.get_body_layout(fields), batch.Buffer(), batch.Buffer()
    at, moving = layout[batch.BodyFields.POSITION][0], layout[batch.BodyFields.VELOCITY][0]
    batch.get_space_bodies(space, fields, read)
    rows = np.arange(len(read.float_buf()) // 8 // layout.float_stride)
    owners = np.zeros(len(rows), int)

    def tick() -> None:
        space.step(DT)
        read.clear()
        batch.get_space_bodies(space, fields, read)
        state = np.frombuffer(read.float_buf()).reshape(len(rows), -1)
        dx, dy = wx - state[:, at, None], wy - state[:, at + 1, None]
        r = np.maximum(np.sqrt(dx * dx + dy * dy), 1e-9)
        t = np.clip((reach - r) / ((1 - law.FADE_START) * reach), 0, 1)
        pulls = mu / np.maximum(r, radius + law.SURFACE_SKIN) ** 2 * t * t * (3 - 2 * t)
        best = pulls.argmax(axis=1)
        owners[:] = np.where(pulls[rows, best] > law.HANDOVER * pulls[rows, owners], best, owners)
        kick = pulls[rows, owners] / r[rows, owners] * DT
        velocity = state[:, moving : moving + 2] + np.column_stack((dx[rows, owners], dy[rows, owners])) * kick[:, None]
        write.set_float_buf(velocity)
        batch.set_space_bodies(space, batch.BodyFields.VELOCITY, write)

    return tick
