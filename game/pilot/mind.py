"""A standing order, such as patrol or attack, carried out with the orders that a player could give."""

import math
import random
from collections.abc import Iterator

from game.content.factions import factions, team_of
from game.content.law import MAX_SURFACE_PULL
from game.content.orders import Order
from game.pilot.autopilot import Autopilot
from game.pilot.gunnery import Gunnery
from game.pilot.places import Spot, behind, lifted, toward, vantage
from game.pilot.plan import RefusalError
from game.pilot.prediction import predict
from game.pilot.sensors import Sensors
from game.pilot.threats import WATCH_TICKS, threat_on
from game.sim import kinds
from game.sim.ships import Ship
from game.sim.simulation import Simulation
from game.sim.units import ticks_in
from game.sim.wells import Well

VERBS = "attack", "hunt", "patrol", "escort", "picket", "ambush", "flee"
GUARD_RANGE = 6000.0  # m from its post within which a guard takes a foe on
FIX_TICKS, FIX_ERROR = ticks_in(15), 400.0  # how often, and within how many metres, a hunter learns where its prey is
SEARCH_TICKS = ticks_in(30)  # that a guard looks for a foe that it has lost
SWITCH = 0.5  # of the present foe's range: a new one must be nearer than this
TORPEDO_RANGE = 400.0, 6000.0  # m
RAILGUN_RANGE = 4500.0  # m
FLIGHT = 30_000.0  # m that it flees


class Mind:
    def __init__(
        self,
        order: Order,
        autopilot: Autopilot,
        gunnery: Gunnery,
        sim: Simulation,
        sensors: Sensors,
        torpedo_gap: float,
    ) -> None:
        self.order, self.foe = order, order.target if order.verb == "attack" else None
        self.sniping = False  # holding the nose on the railgun's solution
        self._ship, self._autopilot, self._gunnery = autopilot.ship, autopilot, gunnery
        self._sim, self._sensors = sim, sensors
        self._torpedo_gap, self.next_torpedo = ticks_in(torpedo_gap), 0
        self.doing: Order | None = None
        self.lead: Spot | None = None  # where the foe is believed to be
        self.lead_tick, self.leg = -FIX_TICKS, 0

    def think(self) -> str | None:
        """Twice a second. Returns why the order is over, if it is."""
        verb, sim = self.order.verb, self._sim
        if verb in ("attack", "escort", "picket", "ambush") and sim.locate(self.order.target or "") is None:
            if verb == "attack":
                return "the target is destroyed"
            self.order = Order(verb="hunt")
        if verb != "flee" and not self._can_fight():
            self.order, self.doing = Order(verb="flee"), None
        self.sniping = self._gunnery.attacking = False
        if self.order.verb == "flee":
            self._flee()
        elif foe := self._choose_foe():
            self._fight(foe)
        elif self.lead and (verb in ("attack", "hunt") or sim.tick - self.lead_tick < SEARCH_TICKS):
            self._goto(self.lead)
        else:
            self._keep_post()
        return None

    def check(self) -> None:
        verb, target, sim = self.order.verb, self.order.target or "", self._sim
        if not self._ship.handling.drive:
            raise RefusalError("no working drive")
        if verb in ("attack", "hunt", "ambush") and not self._ship.hull.is_armed:
            raise RefusalError("this ship has no weapons")
        solid = target in sim.bodies.row_of and sim.body_of(target)["kind"] < kinds.SMALL
        if verb in ("attack", "escort") and (not solid or target == self._ship.id):
            raise RefusalError("the target must be a ship or a rock")
        if (
            verb == "attack"
            and (other := sim.piloted.get(target))
            and other.team == self._ship.team != team_of(factions().others)
        ):
            raise RefusalError(f"{other.name} is on your side")
        if verb in ("picket", "ambush") and sim.find_well(target) is None:
            raise RefusalError("the target must be a world")
        if verb == "attack":
            self._sensors.grudges.add((self._ship.id, target))

    def _roll(self, what: str, spread: float) -> float:
        """Within `spread` of zero. It keeps no generator, so a save needs none."""
        return random.Random(f"{self._sim.seed} {self._ship.id} {self._sim.tick} {what}").uniform(-spread, spread)

    def _can_fight(self) -> bool:
        """An unarmed ship on its rounds carries on until it sees a foe."""
        if self._ship.hull.is_armed and self._ship.handling.drive > MAX_SURFACE_PULL:
            return True
        return self.order.verb in ("patrol", "escort", "picket") and not self._sensors.foes_of(self._ship)

    def _choose_foe(self) -> str | None:
        ship, sim, verb = self._ship, self._sim, self.order.verb
        if verb == "attack":
            seen = self.foe if self.foe and self._sensors.can_lock(ship, self.foe) else None
        else:
            seen = self.foe = self._nearest_foe()
        if seen and (place := sim.locate(seen)):
            self.lead, self.lead_tick = place[:2], sim.tick
        elif verb == "hunt" and not any(self._prey()):
            self.lead = None
        elif verb in ("attack", "hunt") and sim.tick - self.lead_tick >= FIX_TICKS:
            self.lead, self.lead_tick = self._vantage(self._rough_fix()), sim.tick
        return seen

    def _nearest_foe(self) -> str | None:
        """Of those that it can see; and for a guard, of those near its post."""
        here = self._ship.motion[:2]
        post = (self._sim.locate(self.order.target or "") or here)[:2]
        limit = math.inf if self.order.verb == "hunt" else GUARD_RANGE
        places = [(foe.id, foe.motion[:2]) for foe in self._sensors.foes_of(self._ship) if _is_prey(foe)]
        ranges = {
            foe: math.dist(place, here) * (SWITCH if foe == self.foe else 1)
            for foe, place in places
            if math.dist(place, post) < limit
        }
        return min(ranges, key=ranges.__getitem__, default=None)

    def _vantage(self, prey: Spot | None) -> Spot | None:
        """Two hunters that each made straight for the other would chase round a world for ever."""
        here = self._ship.motion[:2]
        world = prey and self._sim.wells.world_under(*prey, GUARD_RANGE / 3)
        if not (prey and world):
            return prey
        # A big world can keep two that are both low over it farther apart than the range.
        near = math.dist(here, prey) < GUARD_RANGE or self._sim.wells.world_under(*here, GUARD_RANGE / 2) == world
        return vantage(world, prey, self._roll("vantage", 2.0)) if near else prey

    def _prey(self) -> Iterator[Ship]:
        """Seen or not."""
        ships = self._sim.piloted.values()
        return (other for other in ships if _is_prey(other) and self._sensors.are_hostile(self._ship, other))

    def _rough_fix(self) -> Spot | None:
        nearest = min(self._prey(), key=self._range, default=None)
        place = self._sim.locate(self.foe) if self.foe else nearest and nearest.motion
        if not place:
            return None
        return place.x + self._roll("x", FIX_ERROR), place.y + self._roll("y", FIX_ERROR)

    def _fight(self, foe: str) -> None:
        sim, ship, gunnery = self._sim, self._ship, self._gunnery
        if not ((plan := self._autopilot.plan) and plan.verb == "attack" and plan.target == foe):
            self.doing = None
            self._do(Order(verb="attack", target=foe))
        gunnery.attacking = True
        if gunnery.lock != foe:
            gunnery.give(Order(verb="lock", target=foe))
        far = math.dist(ship.motion[:2], self.lead or ship.motion[:2])
        due = sim.tick >= self.next_torpedo and TORPEDO_RANGE[0] < far < TORPEDO_RANGE[1]
        if due and gunnery.ready("torpedo") is not None and not gunnery.friend_in_line():
            self.next_torpedo = sim.tick + round(self._torpedo_gap * (1 + self._roll("torpedo", 0.3)))
            gunnery.give(Order(verb="torpedo"))
        if (railgun := gunnery.ready("railgun")) is not None:
            self.sniping = bool(railgun["solved"]) and far < RAILGUN_RANGE and self._can_coast()
            railgun["charging"] = railgun["free"] = self.sniping

    def _can_coast(self) -> bool:
        if self._autopilot.phase == "avoid":
            return False
        path = predict(self._sim.bodies.copy_of(self._ship.row), self._sim, WATCH_TICKS)
        return threat_on(path, self._ship, self._sim) is None

    def _keep_post(self) -> None:
        order = self.order
        self.lead = None
        if order.verb == "patrol" and order.route:
            there = self.doing is not None and self.doing.at == lifted(order.route[self.leg], self._sim.wells)
            self.leg = (self.leg + (there and self._autopilot.holding)) % len(order.route)
            self._goto(order.route[self.leg])
        elif order.verb == "escort":
            self._do(Order(verb="match", target=order.target))
        elif order.verb == "picket":
            self._do(Order(verb="goto", target=order.target))
        elif order.verb == "ambush" and (world := self._sim.find_well(order.target or "")):
            if self.doing is None or self.doing.at is None:
                self._hide_behind(world)
        else:
            self._do(Order(verb="orbit" if self._sim.owner_of(self._ship.row) else "stop"))

    def _hide_behind(self, world: Well) -> None:
        x, y = self._rough_fix() or (2 * world.x - self._ship.motion.x, 2 * world.y - self._ship.motion.y)
        self._goto(behind(world, (x, y)))

    def _flee(self) -> None:
        ship = self._ship
        if ship.handling.drive <= MAX_SURFACE_PULL and self._sim.owner_of(ship.row):
            # It could not climb straight out, and an orbit needs little thrust.
            self._do(Order(verb="orbit"))
        elif self.doing is None or self._autopilot.plan is None:
            foe = min(self._sensors.foes_of(ship), key=self._range, default=None)
            threat = foe.motion[:2] if foe else self._rough_fix() or (ship.motion.x - 1, ship.motion.y)
            self._goto(toward(ship.motion[:2], threat, -FLIGHT))

    def _range(self, other: Ship) -> float:
        return math.dist(other.motion[:2], self._ship.motion[:2])

    def _goto(self, place: Spot) -> None:
        self._do(Order(verb="goto", at=lifted(place, self._sim.wells)))

    def _do(self, order: Order) -> None:
        """Whatever is refused, the ship is not left to fall."""
        if order != self.doing or self._autopilot.plan is None:
            self.doing = order
            for attempt in (order, Order(verb="stop")):
                if self._autopilot.attempt(attempt) is None:
                    break


def _is_prey(ship: Ship) -> bool:
    return not ship.is_hulk and not ship.fleeing
