"""Says whether a script's conditions hold."""

import math
from collections.abc import Callable
from typing import Any

from game.content.conditions import Conditions, Distance, Orbit, Strength
from game.play.script import dialogue, readings
from game.play.script.shadows import shadow_of
from game.play.script.stage import Stage
from game.play.script.state import ScriptState
from game.sim.bodies import Motion
from game.sim.ships import Ship


class Judge:
    def __init__(self, stage: Stage, state: ScriptState) -> None:
        self.stage, self.sim, self.state = stage, stage.sim, state

    def holds(self, when: Conditions, subject: str | None = None) -> bool:
        """Nothing holds of a ship that is not there. Conditions within others speak of the same ship."""
        subject = when.ship or subject or self.stage.player_id or ""
        ship = self.sim.ships.get(subject)
        if when.ship and ship is None:
            return False
        for key in when.model_fields_set:
            wanted = getattr(when, key)
            if key in _OF_SHIP:
                if ship is None or not _OF_SHIP[key](self, ship, wanted):
                    return False
            elif key != "ship" and not _OF_FLIGHT[key](self, subject, wanted):
                return False
        return True

    def _is_within(self, wanted: Distance, motion: Motion | None) -> bool:
        other = self.sim.locate(wanted.to)
        return motion is not None and other is not None and wanted.holds(math.dist(motion[:2], other[:2]))

    def _closes(self, ship: Ship, wanted: Distance) -> bool:
        other = self.sim.locate(wanted.to)
        return other is not None and wanted.holds(ship.motion.relative_to(other).speed)

    def _is_inside(self, motion: Motion | None, name: str) -> bool:
        if motion is None or (area := self.stage.scenario.area_named(name)) is None:
            return False
        centre, place = area.at or self.sim.locate(area.around or ""), motion[:2]
        if area.hidden_from and not ((shadow := shadow_of(area, self.sim)) and shadow.covers(*place)):
            return False
        return centre is not None and area.inner <= math.dist(place, centre[:2]) < area.radius

    def _is_in_well(self, ship: Ship, well: str) -> bool:
        owner = self.sim.owner_of(ship.row)
        return owner is not None and owner.id == well

    def _orbits(self, ship: Ship, orbit: Orbit) -> bool:
        well = self.sim.owner_of(ship.row)
        if well is None or well.id != orbit.well:
            return False
        lowest, highest = readings.apsides(ship.motion, well)
        return lowest > max(orbit.above, well.solid_radius + ship.hull.radius) and highest < (orbit.below or math.inf)

    def _flies(self, ship: Ship, verb: str) -> bool:
        crew = self.stage.crews.get(ship.id)
        return verb == ((crew and crew.verb) or "none")

    def _is_holding(self, ship: Ship, wanted: bool) -> bool:
        crew = self.stage.crews.get(ship.id)
        return wanted == bool(crew and crew.autopilot.holding)

    def _is_bound_for(self, ship: Ship, thing: str) -> bool:
        crew = self.stage.crews.get(ship.id)
        return bool(crew and crew.autopilot.plan and crew.autopilot.plan.leads_to(thing))

    def _has_locked(self, ship: Ship, thing: str) -> bool:
        crew = self.stage.crews.get(ship.id)
        return crew is not None and crew.gunnery.lock == thing

    def _sees(self, viewer: Ship | None, thing: str) -> bool:
        return viewer is not None and thing in self.sim.ships and self.stage.crews.sensors.shows(viewer, thing)

    def _musters(self, _: str, side: Strength) -> bool:
        ships = self.sim.piloted
        counted = (
            filter(None, map(ships.get, side.of))
            if side.of
            else (ship for ship in ships.values() if ship.faction == side.faction)
        )
        return side.holds(sum(ship.fighting for ship in counted))


def _joins(links: dict[str, Any], ship: Ship, other: str) -> bool:
    return ship.id in links and links[ship.id].target == other


_OF_SHIP: dict[str, Callable[[Judge, Ship, Any], bool]] = {
    "speed": lambda _, ship, wanted: wanted.holds(ship.motion.speed),
    "delta_v": lambda _, ship, wanted: wanted.holds(ship.delta_v),
    "hull": lambda _, ship, wanted: wanted.holds(100 * ship.integrity),
    "cargo": lambda _, ship, wanted: wanted.holds(ship.cargo),
    "drives": lambda _, ship, wanted: wanted.holds(len(readings.sections_of(ship, "drive"))),
    "ammo": lambda judge, ship, wanted: wanted.holds(readings.rounds_left(judge.sim, ship, wanted.of)),
    "closing": Judge._closes,
    "probe": lambda judge, ship, wanted: any(judge._is_within(wanted, p) for p in readings.probes_of(judge.sim, ship)),
    "inside": lambda judge, ship, area: judge._is_inside(ship.motion, area),
    "falls_in": lambda judge, ship, area: judge._is_inside(readings.place_of_impact(judge.sim, ship), area),
    "well": Judge._is_in_well,
    "orbit": Judge._orbits,
    "autopilot": Judge._flies,
    "bound_for": Judge._is_bound_for,
    "holding": Judge._is_holding,
    "landed": lambda judge, ship, world: _joins(judge.sim.landed, ship, world),
    "docked": lambda judge, ship, other: _joins(judge.sim.docked, ship, other),
    "tethered": lambda judge, ship, other: _joins(judge.sim.tethers, ship, other),
    "locked": Judge._has_locked,
    "sees": Judge._sees,
    "seen_by": lambda judge, ship, other: judge._sees(judge.sim.piloted.get(other), ship.id),
    "mining": lambda judge, ship, wanted: (ship.id in judge.sim.beams) == wanted,
    "hulk": lambda _, ship, wanted: ship.is_hulk == wanted,
    "lit": lambda judge, ship, wanted: judge.stage.crews.sensors.is_lit(ship) == wanted,
}
_OF_FLIGHT: dict[str, Callable[[Judge, str, Any], bool]] = {
    "distance": lambda judge, subject, wanted: judge._is_within(wanted, judge.sim.locate(wanted.of or subject)),
    "time": lambda judge, _, wanted: wanted.holds(judge.sim.seconds),
    "variable": lambda judge, _, wanted: wanted.holds(judge.state.variables.get(wanted.name, 0.0)),
    "fighting": Judge._musters,
    "alive": lambda judge, _, wanted: wanted.holds(sum(judge.sim.locate(it) is not None for it in wanted.of)),
    "size": lambda judge, _, wanted: wanted.holds(100 * readings.share_left(judge.sim, wanted.of)),
    "done": lambda judge, _, objective: judge.state.objectives.get(objective) == "done",
    "difficulty": lambda judge, _, name: judge.stage.scenario.difficulty == name,
    "quiet": lambda judge, _, wanted: dialogue.is_quiet(judge.state, judge.sim) == wanted,
    "all": lambda judge, subject, each: all(judge.holds(when, subject) for when in each),
    "any": lambda judge, subject, each: any(judge.holds(when, subject) for when in each),
    "unless": lambda judge, subject, when: not judge.holds(when, subject),
}
