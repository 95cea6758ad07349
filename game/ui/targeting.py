"""Keeps the player's selection and the weapons' lock together."""

from game.content.orders import Order
from game.play import targets
from game.play.flight import Flight
from game.sim.units import ticks_in
from game.view.hud.frame import Cockpit

POINT_TICKS = ticks_in(5)  # long enough to go from a click to a key
VITAL = "drive", "weapon", "controller"  # the sections that a lock can pick, in turn


class Targeting:
    def __init__(self, flight: Flight, cockpit: Cockpit) -> None:
        self._flight, self._cockpit = flight, cockpit
        self._had_foes = self._was_attacking = False
        self._point: targets.Target | None = None
        self._point_until = 0  # the tick up to which that is the player's to use
        self._foe: targets.Target | None = None  # that was selected a tick ago
        self._lock: str | None = None  # of a hunt then: only a new one is selected, so the player can select another

    def orders(self) -> list[Order]:
        """Call before each tick."""
        crew = self._flight.crew
        if crew is None or crew.ship.is_hulk:
            return []
        if self._has_fresh_point():
            return [Order(verb="lock")] if crew.gunnery.lock and not crew.mind else []
        orders = self._pick_foe() if crew.ship.hull.is_armed else []
        if crew.mind and crew.verb == "hunt" and crew.gunnery.lock not in (None, self._lock):
            self._cockpit.target = crew.gunnery.lock
        target, self._lock = self._cockpit.target, crew.gunnery.lock if crew.verb == "hunt" else None
        prey_is_gone = crew.mind and crew.verb == "attack" and crew.mind.foe not in self._flight.sim.bodies.row_of
        if prey_is_gone and target in self._flight.spotted and target in self._flight.sim.ships and not orders:
            orders.append(targets.order_to("attack", target))
        self._had_foes, self._was_attacking = bool(self._flight.spotted), crew.verb == "attack"
        self._foe = target if target in self._flight.spotted else None
        wanted = target if isinstance(target, str) and target in self._flight.sim.bodies.row_of else None
        can_lock = (
            wanted is None or wanted == crew.gunnery.lock or self._flight.crews.sensors.can_lock(crew.ship, wanted)
        )
        if wanted != crew.gunnery.lock and can_lock and not crew.mind:
            orders.append(Order(verb="lock", target=wanted))
        return orders

    def next_section(self) -> Order | None:
        crew = self._flight.crew
        if crew is None or (other := self._flight.sim.ships.get(crew.gunnery.lock or "")) is None:
            return None
        sections = other.hull.sections
        choices = [None, *(i for role in VITAL for i in other.hull.present if sections[i].kind.role == role)]
        place = choices.index(crew.gunnery.section) if crew.gunnery.section in choices else 0
        return Order(verb="lock", target=other.id, section=choices[(place + 1) % len(choices)])

    def _has_fresh_point(self) -> bool:
        """A point that was just clicked is about to be flown to, so no foe may take its place yet."""
        target, tick = self._cockpit.target, self._flight.sim.tick
        if target != self._point:
            self._point, self._point_until = target, tick + POINT_TICKS
        return isinstance(target, tuple) and tick < self._point_until

    def _pick_foe(self) -> list[Order]:
        """Selects one when the first shows, or when the selected one is out of the fight. ATTACK then goes on."""
        flight, target = self._flight, self._cockpit.target
        lost = (
            self._foe is not None
            and (self._foe not in flight.spotted or self._foe not in flight.sim.ships)
            and target in (None, self._foe)
        )
        if not flight.player or not flight.spotted or (self._had_foes and not lost):
            return []
        if (foe := targets.cycle(flight, flight.player, None, 1)) is None or foe not in flight.spotted:
            return []
        self._cockpit.target = foe
        return [targets.order_to("attack", foe)] if self._was_attacking else []
