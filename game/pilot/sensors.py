"""Who can see whom. Worlds block sight, allies and probes share it, and a lit drive shows from far off."""

import numpy as np

from game.content.factions import are_enemies
from game.content.tuning import tuning
from game.sim import kinds
from game.sim.compiled import Records, kernel
from game.sim.gravity import length
from game.sim.neighbours import Indices, closest
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import ticks_in


@kernel
def _is_seen(rows: Records, wells: Records, eyes: Indices, team: int, row: int, sight: float) -> bool:
    thing = rows[row]
    for index in eyes:
        eye = rows[index]
        dx, dy = thing.x - eye.x, thing.y - eye.y
        clear = eye.team == team and length(dx, dy) < sight
        for well in range(len(wells) if clear else 0):
            clear = clear and closest(eye.x - wells[well].x, eye.y - wells[well].y, dx, dy, 1.0) >= wells[well].solid
        if clear:
            return True
    return False


class Sensors:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self._eyes: Indices = np.empty(0, np.int64)
        self.seen: dict[int, dict[str, None]] = {}  # by team, the piloted ships of others
        self.grudges: set[tuple[str, str]] = set()  # (attacker, attacked), whatever their factions

    def sweep(self) -> None:
        sim = self._sim
        probes = [row for row in sim.ordnance.values() if sim.bodies.rows[row]["kind"] == kinds.PROBE]
        self._eyes = np.array([*(ship.row for ship in sim.piloted.values()), *probes], np.int64)
        teams = {ship.team for ship in sim.piloted.values()}
        self.seen = {
            team: {
                ship.id: None
                for ship in sim.piloted.values()
                if ship.team != team and self._in_sight(team, ship.row, self.sight_of(ship))
            }
            for team in teams
        }

    def shows(self, viewer: Ship, thing: str) -> bool:
        """Whether a thing is on a ship's screen. All but other sides' piloted ships always are."""
        ship = self._sim.piloted.get(thing)
        return ship is None or ship.team == viewer.team or thing in self.seen.get(viewer.team, ())

    def can_lock(self, viewer: Ship, thing: str) -> bool:
        if thing in self._sim.piloted:
            return self.shows(viewer, thing)
        return thing in self._sim.bodies.row_of and self._in_sight(viewer.team, self._sim.bodies.row_of[thing], np.inf)

    def are_hostile(self, a: Ship, b: Ship) -> bool:
        if not (a.piloted and b.piloted and a.faction and b.faction):
            return False
        return are_enemies(a.faction, b.faction) or (a.id, b.id) in self.grudges or (b.id, a.id) in self.grudges

    def foes_of(self, viewer: Ship) -> list[Ship]:
        """The hostile ships that its side can see."""
        seen = filter(None, map(self._sim.piloted.get, self.seen.get(viewer.team, ())))
        return [ship for ship in seen if self.are_hostile(viewer, ship)]

    def is_lit(self, ship: Ship) -> bool:
        return ship.is_station or self._sim.tick - ship.lit_at < ticks_in(tuning().sensors.afterglow)

    def sight_of(self, ship: Ship) -> float:
        return tuning().sensors.lit_range if self.is_lit(ship) else tuning().sensors.dark_range

    def _in_sight(self, team: int, row: int, sight: float) -> bool:
        return _is_seen(self._sim.bodies.rows, self._sim.wells.table, self._eyes, team, row, float(sight))
