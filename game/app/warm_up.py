"""Runs every kernel once before play, so that none compiles in the middle of a flight."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from game.content.orders import Order
from game.content.scenario import Scenario
from game.pilot.autopilot import Autopilot
from game.pilot.prediction import path_of, predict, round_path
from game.pilot.threats import threat_on
from game.play.flight import Flight
from game.sim.compiled import CACHE
from game.sim.simulation import Simulation
from game.sim.tethers import fix_tether, pull_tethers
from game.sim.wells import Well

_COMPILED = CACHE / "complete"
STALE_SECONDS = 30 * 24 * 3600  # another version of the game may share the folder, so an unused cache is kept this long
_SCENARIO = {
    "name": "Warm-up",
    "wells": [{"id": "world", "at": (0, 0), "radius": 1000, "mass": 27000}],
    "ships": [
        {"id": "ship", "design": "warship", "pilot": "player", "at": (2000, 0)},
        {"id": "foe", "design": "fighter", "pilot": "ai", "faction": "raiders", "at": (2100, 0)},
    ],
    "asteroids": [{"id": "rock", "at": (2000, 20), "radius": 10}],
}


def _fight() -> None:
    flight = Flight(Scenario.model_validate(_SCENARIO))
    flight.step(orders=[Order(verb="lock", target="foe"), Order(verb="torpedo")])
    for _ in range(90):  # long enough for a round to reach the foe
        flight.step()
    fix_tether(flight.sim, flight.sim.ships["ship"], "rock")
    pull_tethers(flight.sim)
    path_of("ship", flight.sim)


def _autopilot() -> None:
    scenario = Scenario.model_validate(_SCENARIO)
    sim = Simulation(map(Well.of, scenario.wells))
    autopilot = Autopilot(sim.add_ship(scenario.ships[0]), sim)
    threat_on(predict(sim.bodies.copy_of(0), sim), autopilot.ship, sim)
    round_path(sim.mounts[0], sim, 0.0, 1)
    sim.add_ship(scenario.ships[1])
    for order in (Order(verb="burn", time=5, prograde=50), Order(verb="attack", target="foe")):
        autopilot.attempt(order)
        autopilot.command()
    fix_tether(sim, autopilot.ship, "foe")
    autopilot.attempt(Order(verb="stop"))
    autopilot.command()


def _art() -> None:
    from game.view.art.warm import warm_up

    warm_up()


def stages() -> Iterator[tuple[str, Callable[[], object]]]:
    """Each with its name. On a first launch a second process compiles half, which this one then only loads."""
    partner = (
        None
        if _COMPILED.exists()
        else subprocess.Popen([sys.executable, "-P", "-m", __name__], stdout=subprocess.DEVNULL)
    )
    yield "Gravity, contacts and weapons", _fight
    if partner:
        yield "Flight computer", partner.wait
    yield "Flight computer", _autopilot
    yield "Worlds and ships", _art
    with suppress(OSError):  # with no cache to write to, every launch compiles
        _COMPILED.touch()
        os.utime(CACHE)
        drop_stale_caches(CACHE.parent)


def drop_stale_caches(folder: Path) -> None:
    for cache in folder.iterdir():
        ours = re.fullmatch("[0-9a-f]{16}", cache.name) and (cache / _COMPILED.name).exists()
        if ours and time.time() - cache.stat().st_mtime > STALE_SECONDS:
            shutil.rmtree(cache, ignore_errors=True)


def warm_up() -> None:
    for _, stage in stages():
        stage()


if __name__ == "__main__":
    _autopilot()
    _art()
