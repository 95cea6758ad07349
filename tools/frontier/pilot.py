"""Flies a Frontier game by the orders that a player has, one errand at a time."""

from collections.abc import Callable, Sequence

from game.content.orders import Order
from game.play.frontier import dock, routes
from game.play.frontier.bands import is_there
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.state import Band, Contract, Hab
from game.play.frontier.wrecks import abandon_ship
from game.sim.units import TICK_RATE
from game.world.orbits import Orbit
from game.world.worlds import Site, World

LEG = 240  # s that any one leg may take
GLANCE = TICK_RATE // 2  # ticks between two looks at how things are going
CRIPPLED = 40.0  # m/s² of drive: with less, a ship is not worth nursing home


class Pilot:
    def __init__(self, game: FrontierFlight) -> None:
        self.game = game
        self.stalls = 0  # legs that ran out of time

    def glance(self, order: Order | None = None) -> None:
        self.game.step(orders=[order] if order else ())
        for _ in range(GLANCE - 1):
            self.game.step()

    def fly(self, order: Order | None, until: Callable[[], object], seconds: float = LEG) -> bool:
        """Gives the order again if the autopilot drops it, and gives up on a wreck."""
        end, given = self.game.sim.seconds + seconds, False
        while not until():
            if self.game.sim.seconds > end or self.game.state.rescue_at:
                self.stalls += order is not None and not self.game.state.rescue_at
                self.glance()
                return False
            self.glance(None if given and self.game.plan else order)
            given = True
        return True

    def wait(self, seconds: float) -> None:
        self.fly(None, lambda: False, seconds)

    def to_orbit(self, orbit: Orbit) -> bool:
        return self.fly(routes.order_to_orbit(orbit), lambda: self.game.orbit_here == orbit and self._settled())

    def to_site(self, site: Site) -> bool:
        return self.fly(routes.order_to_site(site), lambda: self.game.site_here == site)

    def to_station(self, station: Hab) -> bool:
        order = routes.order_to_hab(self.game, station)
        self.fly(order, lambda: self.game.port is station or station.id not in self.game.state.habs)
        if self.game.port is station:
            self.wait(1)
            for offer in dock.dock_offers(self.game):
                offer.take()
        return self.game.port is station

    def study(self, world: World) -> bool:
        return self.fly(Order(verb="goto", target=world.id), lambda: self.game.state.worlds[world.id] == "studied")

    def fight(self, band: Band, wanted: Callable[[], object]) -> None:
        game = self.game

        def foe() -> str | None:
            return next((ship for ship in band.ships if ship in game.spotted), None)

        while wanted() and band.designs and not self.is_crippled() and not game.state.rescue_at:
            if target := foe():
                self._duel(target, lambda: band.ships if wanted() else ())
            else:
                orbit = game.system.world(band.world).orbits[-1]
                if not self.fly(routes.order_to_orbit(orbit), lambda: foe() or not wanted()):
                    break
        if game.player and is_there(game, band):
            self.glance(Order(verb="goto", target=band.world))

    def fulfil(self, contract: Contract) -> None:
        game, world = self.game, self.game.system.world(contract.world)

        def is_over() -> bool:
            return contract not in game.state.contracts

        if contract.band:
            self.fight(contract.band, lambda: not is_over())
        if contract.kind == "haul" and (port := game.state.habs.get(contract.port)):
            self.to_station(port)
        elif contract.kind == "salvage":
            self.fly(Order(verb="goto", target=world.id), lambda: contract.ship or is_over())
            self.fly(Order(verb="match", target=contract.ship or world.id), is_over)
        self.fly(Order(verb="goto", target=world.id), is_over)

    def is_crippled(self) -> bool:
        ship = self.game.player
        return ship is not None and (ship.handling.drive < CRIPPLED or not ship.hull.is_armed)

    def recover(self) -> None:
        """Gets a working ship under the pilot again."""
        ship = self.game.player
        if ship and (ship.handling.drive < CRIPPLED or not ship.handling.rcs):
            abandon_ship(self.game).take()
        while self.game.state.rescue_at:
            self.glance()

    def _duel(self, target: str, foes: Callable[[], Sequence[str]]) -> None:
        self.fly(Order(verb="attack", target=target), lambda: target not in foes() or self.is_crippled())

    def _settled(self) -> bool:
        return self.game.autopilot is not None and self.game.autopilot.holding
