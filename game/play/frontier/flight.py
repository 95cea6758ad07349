"""Runs a Frontier game: a flight, with the calendar and everything that it drives."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from game.content.cells import cell_at
from game.content.designs import designs
from game.content.faults import ContentError, Fault
from game.content.frontier.economy import economy
from game.content.orders import Order
from game.content.scenario import RingSpec
from game.play.frontier import debris, events, factions, handiwork, prospecting, raids
from game.play.frontier.audit import audit
from game.play.frontier.bands import is_near, sweep_strays
from game.play.frontier.calendar import MONTH_TICKS, MONTHS
from game.play.frontier.contracts import post_contracts
from game.play.frontier.core import ME, Frontier
from game.play.frontier.dock import ease_prices, unload_ore
from game.play.frontier.goals import point_the_way, reward_goals
from game.play.frontier.income import income
from game.play.frontier.jobs import deliver, tend_contracts, warn_of_harm
from game.play.frontier.routes import order_to_orbit, resumed, routed
from game.play.frontier.state import FrontierState, Setup
from game.play.frontier.stations import tend_stations
from game.play.frontier.wrecks import lose_ship, nearest_yard, new_ship
from game.play.snapshot import FlightState, restore
from game.sim.command import IDLE, Command
from game.sim.events import Event
from game.sim.units import TICK_RATE
from game.sim.wells import Well
from game.world.lagrange import MARK
from game.world.orbits import Orbit

FIRST_BEARING = -1.0  # rad round Earth at the start, from where the Moon is in plain view
CHORE_TICKS = 5  # between one chore and the next


class FrontierFlight(Frontier):
    def __init__(self, state: FrontierState, populate: bool) -> None:
        """Use `new` or `resume`."""
        super().__init__(state, populate)
        self.charting = prospecting.Charting(self)
        self._stations_settled = True

    @classmethod
    def new(cls, setup: Setup) -> Self:
        start = economy().start
        game = cls(FrontierState(setup=setup, stock=dict(start.stock), grid=designs()[start.design].grid), True)
        game.state.worlds["earth"] = "studied"
        factions.found_factions(game)
        game._board(game.system.orbit(start.orbit), FIRST_BEARING)
        game.charting.look()
        while game.charting.busy:
            game.charting.step()
        point_the_way(game)
        game.state.news.clear()
        game.sim.events.clear()
        return game

    @classmethod
    def resume(cls, flight: FlightState, extra: dict[str, Any]) -> Self:
        """From a capture and what `extra` gave. Raises ContentError if they make no game."""
        try:
            game = restore(cls(FrontierState.model_validate(extra), False), flight)
            audit(game)
        except (LookupError, ValueError) as error:
            raise ContentError(Fault("its Frontier game", None, (), f"does not hold together: {error}")) from error
        return game

    def extra(self) -> dict[str, Any]:
        """What a save must hold beyond the flight."""
        self.state.probes = self.probes.stored()
        return self.state.model_dump(mode="json")

    def step(self, command: Command = IDLE, orders: Sequence[Order] = ()) -> None:
        super().step(command, orders)
        tick = self.sim.tick
        if command is not IDLE and command.steers:
            handiwork.take_the_stick(self)
        for event in self.events:
            self._heed(event)
        if self.probes.targets:
            prospecting.receive(self, self.probes.step(tick))
        if self.sim.ordnance and tick % prospecting.WATCH_TICKS == 0:
            prospecting.watch_thrown_probes(self)
        if self.state.clouds and tick % debris.STING_TICKS == 0:
            debris.sting_ships(self)
        if self.charting.busy:
            self.charting.step()
        if not self._stations_settled:
            self._stations_settled = not tend_stations(self)
        if tick % MONTH_TICKS == 0:
            self.end_month()
        elif chore := _CHORES.get(tick % TICK_RATE):
            chore(self)
        if self.sim.events:
            self.events += self._take_events()

    def end_month(self) -> None:
        self.gain(earned := income(self))
        self.sim.report("month", date=self.date, income=earned)
        ease_prices(self)
        factions.pass_month(self)
        if self.month % len(MONTHS) == 0:
            debris.pass_year(self)
        events.roll_events(self)
        raids.plan_raid(self)

    def give(self, ship_id: str, order: Order) -> None:
        if order.verb == "inspect" and (world := self.system.find(order.target or "")):
            self.state.worlds.setdefault(world.id, "known")
            self.revision += 1
        super().give(ship_id, routed(self, order) if ship_id == ME else order)

    def finish(self, won: bool, reason: str) -> None:
        """Nothing but a sector's fault ends the game."""
        if self.fault:
            super().finish(won, reason)
        else:
            lose_ship(self, reason)

    def shows(self, thing: str) -> bool:
        return thing in self.state.habs or super().shows(thing)

    def has_charted(self, well: Well) -> bool:
        """A well that is no world is in no atlas, and shows only from near by."""
        near = self.streamer is not None and cell_at(well.x, well.y) in self.streamer.live
        return near or well.id.partition(MARK)[0] in self.state.worlds

    @property
    def dust(self) -> Sequence[RingSpec]:
        return self.system.dust

    @property
    def foes_left(self) -> int:
        """Raiders who lurk at another world are not yet a fight."""
        foes = (ship for ship in self.sim.piloted.values() if ship.fighting and self.is_hostile(ship))
        return sum(self.crews[ship.id].verb == "attack" or is_near(self, ship) for ship in foes)

    def name_of(self, thing: str) -> str:
        return hab.name if (hab := self.state.habs.get(thing)) else super().name_of(thing)

    def _heed(self, event: Event) -> None:
        facts = event.facts
        if event.type in ("destroyed", "disabled") and (hab := self.state.habs.get(facts["id"])):
            if hab.id in self.sim.ships:
                self.sim.destroy(hab.id)
            debris.destroy_hab(self, hab, facts.get("by", ""))
        elif event.type in ("destroyed", "disabled"):
            debris.count_kill(self, event)
        elif event.type == "hit":
            warn_of_harm(self, facts["target"])
        elif event.type == "docked" and facts["ship"] == ME and self.port:
            self.count("docked")
            deliver(self)
            post_contracts(self, self.port)
            unload_ore(self)
        elif event.type == "landed" and facts["ship"] == ME and (site := self.site_here):
            self.count("landed")
            if (base := self.base_at(site)) and base.mine:
                unload_ore(self)

    def _look_round(self) -> None:
        self.charting.look()
        self._stations_settled = False

    def _tend_ship(self) -> None:
        if self.state.rescue_at is not None and self.sim.tick >= self.state.rescue_at:
            self._board(*nearest_yard(self))
            self.sim.report("rescued", ship=ME)
        elif self.port:
            post_contracts(self, self.port)
        elif self.state.bound_for and (order := resumed(self)):
            self.give(ME, order)

    def _board(self, orbit: Orbit, bearing: float) -> None:
        self._stream(*new_ship(self, orbit, bearing).motion[:2])
        self.trail.clear()
        self.give(ME, order_to_orbit(orbit).model_copy(update={"verb": "orbit", "target": None}))


_EACH_SECOND: tuple[Callable[[FrontierFlight], None], ...] = (
    FrontierFlight._look_round,
    FrontierFlight._tend_ship,
    handiwork.count_hand,
    raids.tend_raid,
    tend_contracts,
    prospecting.work_lab,
    events.settle_overdue,
    sweep_strays,
    debris.forget_hulks,
    reward_goals,
    point_the_way,
)
_CHORES = {1 + CHORE_TICKS * number: chore for number, chore in enumerate(_EACH_SECOND)}  # a tick each
