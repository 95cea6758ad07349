"""Survey probes. They fly by the tick's own law and a torpedo's guidance, among wells that need not be live."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from game.content.cells import Cell, cell_at, cells_round
from game.content.frontier.economy import economy
from game.pilot.homing import steer_torpedoes
from game.play.frontier.state import Probe
from game.sim import kinds
from game.sim.bodies import Motion, blank_rows, motion_of
from game.sim.compiled import Records
from game.sim.gravity import advance_all, feel
from game.sim.units import TICK_RATE
from game.sim.wells import Wells
from game.world.system import System

STEER_TICKS = 10  # between corrections: 100 m at cruise


class Probes:
    """Each probe is an even row, and the world that it is bound for the row after."""

    def __init__(self, system: System, stored: Mapping[str, Probe]) -> None:
        self._system = system
        self.targets: list[str] = []
        self._rows: Records = blank_rows(0)
        self._cells: set[Cell] = set()
        self._wells = Wells()
        self.launch(list(stored), [Motion(*probe.at, *probe.velocity) for probe in stored.values()])

    def flying(self) -> dict[str, Motion]:
        """By the world that each is bound for."""
        return {target: motion_of(self._rows[2 * index]) for index, target in enumerate(self.targets)}

    def seconds_to(self, world_id: str) -> float | None:
        """Roughly, if a probe is bound there."""
        if world_id not in self.targets:
            return None
        probe, world = motion_of(self._rows[2 * self.targets.index(world_id)]), self._system.world(world_id)
        return max(0.0, math.dist(probe[:2], world.at) - world.orbits[0].radius) / economy().surveying.probe_speed

    def stored(self) -> dict[str, Probe]:
        return {target: Probe(at=motion[:2], velocity=motion[2:]) for target, motion in self.flying().items()}

    def launch(self, targets: Sequence[str], starts: Sequence[Motion]) -> None:
        if not targets:
            return
        new, rules = blank_rows(2 * len(targets)), economy().surveying
        probes, goals, worlds = new[::2], new[1::2], [self._system.world(target) for target in targets]
        probes["x"], probes["y"], probes["vx"], probes["vy"] = np.transpose(starts)
        probes["kind"], probes["armed"] = kinds.PROBE, 1
        probes["drive"], probes["cruise"] = rules.probe_thrust, rules.probe_speed
        goals["x"], goals["y"], goals["radius"] = np.transpose([(*w.at, w.orbits[0].radius) for w in worlds])
        self._keep(np.concatenate([self._rows, new], dtype=new.dtype), [*self.targets, *targets])
        self._chart_wells()
        self._steer()

    def step(self, tick: int) -> dict[str, bool]:
        """Returns the worlds whose probes have ended, with whether each got to the lowest orbit or struck another."""
        advance_all(self._rows, self._wells.table)
        if tick % STEER_TICKS:
            return {}
        if tick % TICK_RATE == 0:
            self._chart_wells()
        self._steer()
        probes, goals = self._rows[::2], self._rows[1::2]
        there = np.hypot(probes["x"] - goals["x"], probes["y"] - goals["y"]) < goals["radius"]
        over, pulled = there.copy(), probes["owner"] >= 0
        wells = self._wells.table[probes["owner"][pulled]]
        over[pulled] |= np.hypot(probes["x"][pulled] - wells["x"], probes["y"][pulled] - wells["y"]) < wells["solid"]
        ended = {self.targets[index]: bool(there[index]) for index in np.flatnonzero(over)}
        if ended:
            self._keep(self._rows[np.repeat(~over, 2)], [target for target in self.targets if target not in ended])
        return ended

    def _keep(self, rows: Records, targets: list[str]) -> None:
        self._rows, self.targets = rows, targets
        rows["target"][::2] = np.arange(1, len(rows), 2)

    def _steer(self) -> None:
        feel(self._rows, self._wells.table)
        for key in ("gx", "gy"):
            self._rows[key][1::2] = 0.0  # a world does not fall
        steer_torpedoes(self._rows, self._wells.table, np.arange(0, len(self._rows), 2))

    def _chart_wells(self) -> None:
        cells = set(map(cell_at, self._rows["x"][::2].tolist(), self._rows["y"][::2].tolist()))
        if not cells <= self._cells:
            near = {each for cell in cells for each in cells_round(cell, 1)}
            old, self._wells, self._cells = self._wells, Wells(self._system.wells_in(near)), cells
            self._wells.adopt(self._rows, old)
