"""The tick."""

from collections.abc import Mapping

import numpy as np

from game.content.tuning import tuning
from game.content.weapons import weapons
from game.sim import kinds
from game.sim.breakage import settle
from game.sim.carving import carve_rocks
from game.sim.command import IDLE, Command
from game.sim.fragments import tend_fragments
from game.sim.moorings import hold_moored, stays_moored, touch_down
from game.sim.mounts import work_mounts
from game.sim.ordnance import detonate, tend_ordnance
from game.sim.simulation import Simulation
from game.sim.space import Contact
from game.sim.stations import NUDGE_TICKS, keep_stations
from game.sim.strikes import land_rounds
from game.sim.tethers import pull_tethers

CARVE_TICKS = 3  # between two rocks being carved, at half a millisecond each; not on a tick that lists pairs anew
SAME_CONTACT_TICKS = 30  # a gentle touch this soon after the last is the same contact, settling


def step(sim: Simulation, commands: Mapping[str, Command]) -> None:
    """A phase with nothing to do is passed over, so a quiet tick costs little more than the moving."""
    for ship in sim.piloted.values():
        command = commands.get(ship.id, IDLE)
        if sim.is_moored(ship.id) and stays_moored(sim, ship, command):
            command = Command(fire=command.fire)
        ship.obey(command, sim.tick)
    if sim.stations and sim.tick % NUDGE_TICKS == 0:
        keep_stations(sim)
    if len(sim.mounts):
        _fire_guns(sim)
    if len(sim.rounds.rows):
        land_rounds(sim)
    if sim.ordnance:
        tend_ordnance(sim)
    _settle_wounds(sim)
    if sim.tethers:
        pull_tethers(sim)
    if contacts := sim.move():
        _suffer(sim, contacts)
        _settle_wounds(sim)
    for ship in sim.piloted.values():
        if sim.is_near_a_touch(ship.row):
            touch_down(sim, ship)
    if sim.landed or sim.docked:
        hold_moored(sim)
    if sim.fragments:
        tend_fragments(sim)
    if sim.craters and sim.tick % CARVE_TICKS == 2:
        carve_rocks(sim)


def _fire_guns(sim: Simulation) -> None:
    fired = np.empty(len(sim.mounts), np.int64)
    count = work_mounts(sim.mounts, sim.bodies.rows, sim.rounds.spare(len(fired)), fired, sim.seed % 10_007)
    sim.rounds.admit(count)
    for mount in sim.mounts[fired[:count]] if count else ():
        ship, weapon = sim.ships[sim.bodies.ids[mount["ship"]]], weapons()[mount["weapon"]]
        ship.lit_at = sim.tick
        sim.report("fired", ship=ship.id, weapon=weapon.kind, shell=bool(weapon.blast))


def _settle_wounds(sim: Simulation) -> None:
    for body_id in list(sim.wounded) if sim.wounded else ():
        if ship := sim.ships.get(body_id):
            settle(sim, ship)
        elif body_id in sim.ordnance and sim.body_of(body_id)["health"] <= 0:
            sim.destroy(body_id)
    sim.wounded.clear()


def _suffer(sim: Simulation, contacts: list[Contact]) -> None:
    recent, bump = sim.tick - SAME_CONTACT_TICKS, tuning().impact.bump_speed
    sim.last_touch = {pair: tick for pair, tick in sim.last_touch.items() if tick > recent}
    struck: dict[str, None] = {}
    for a, b, speed, x, y in contacts:
        harmed = []
        for hit, other in ((a, b), (b, a)):
            if hit in sim.ordnance and (speed > bump or sim.body_of(hit)["kind"] == kinds.TORPEDO):
                struck[hit] = None
            elif (ship := sim.ships.get(hit)) and (jolt := speed / (1 + sim.mass_of(hit) / sim.mass_of(other))) > bump:
                ship.strike(jolt, x, y)
                sim.wounded[hit] = other
                harmed.append(hit)
        if (a, b) not in sim.last_touch or speed > bump:
            sim.report("contact", a=a, b=b, speed=speed, at=(x, y), harmed=harmed)
        sim.last_touch[a, b] = sim.tick
    for body_id in struck:
        detonate(sim, body_id)
