"""What a script may look at and do."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.content.orders import Order
from game.content.scenario import Scenario, ShipSpec
from game.pilot.crews import Crews
from game.sim.ships import Ship
from game.sim.simulation import Simulation


class Outcome(NamedTuple):
    won: bool
    reason: str
    tick: int


class Stage(Protocol):
    scenario: Scenario
    sim: Simulation
    crews: Crews
    player_id: str | None
    outcome: Outcome | None

    def give(self, ship_id: str, order: Order) -> None: ...
    def bring_in(self, specs: Sequence[ShipSpec]) -> None: ...
    def board(self, ship: Ship) -> None: ...
    def remove(self, thing: str) -> None: ...
    def finish(self, won: bool, reason: str) -> None: ...
