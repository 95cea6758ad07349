"""Docked, towing and landed."""

from collections.abc import Iterator

from game.content.orders import Order
from game.content.scenario import Scenario
from game.sim.yard import add_station
from tools.player import Player

SCENARIO = {
    "name": "Ties",
    "wells": [{"id": "rime", "name": "Rime", "look": "ice", "at": (0, 0), "radius": 1000, "mass": 27000}],
    "ships": [
        {"id": "me", "design": "cutter", "pilot": "player", "at": (1800, 0), "velocity": (0, 122)},
        {"id": "hull", "name": "Hauler", "design": "hauler", "at": (2100, 200), "velocity": (-11, 113)},
    ],
}
CLOSE = 70.0  # m from the middle of the screen to its top


def screens(player: Player) -> Iterator[str]:
    flying = player.start(Scenario.model_validate(SCENARIO))
    sim = flying.flight.sim
    add_station(sim, "hab", "Rime Orbital", 2, 3, "survey", sim.wells.named("rime"), 1800, 8, False)

    def fly(seconds: float, **order: object) -> None:
        flying.give(Order.model_validate(order))
        for _ in range(round(60 * seconds)):
            flying.tick()

    def views(name: str) -> Iterator[str]:
        for flying.view.camera.chosen, how in ((None, ""), (CLOSE, " close")):
            for _ in range(4):
                player.look(0.5)
            yield name + how

    fly(20, verb="dock", target="hab")
    yield from views("docked")
    fly(25, verb="match", target="hull")
    fly(1, verb="tether", target="hull")
    fly(7, verb="orbit", radius=2450)
    yield from views("towing")
    fly(1, verb="tether")
    fly(40, verb="land")
    yield from views("landed")
