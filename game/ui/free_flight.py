"""Choosing a seed and a ship for Free Flight."""

import random

from game.content.designs import designs
from game.content.factions import factions
from game.content.library import load_shipped
from game.play.flight import Flight
from game.ui.flying import Flying
from game.ui.menu import Choice, Entry, Item, Menu, back
from game.ui.screen import Shell

MAX_DIGITS = 12


class FreeFlightMenu(Menu):
    width = 560

    def __init__(self, shell: Shell) -> None:
        self._designs = {design.name: key for key, design in designs().items()}
        self._seed = Entry("Seed", "", self._roll, lambda text: text.isascii() and text.isdigit(), MAX_DIGITS)
        self._ship = Choice("Ship", list(self._designs), "Corvette")
        self._raiders = Choice("Raiders", ["none", *factions().difficulties], "normal")
        items = [Item("Launch", self._launch), self._seed, self._ship, self._raiders, back(shell)]
        super().__init__(
            shell, "Free Flight", items, "A seed always gives the same space. Type one, or choose Seed to roll."
        )
        self._roll()

    def _roll(self) -> None:
        self._seed.offer(str(random.randrange(1, 100_000)))

    def _launch(self) -> None:
        scenario, raiders = load_shipped("free-flight", int(self._seed.value or 0)), self._raiders.value
        ship = scenario.ships[0].model_copy(update={"design": self._designs[self._ship.value]})
        update: dict[str, object] = {"ships": (ship,), "name": f"{scenario.name}, seed {scenario.seed}"}
        update |= {"raiders": False} if raiders == "none" else {"difficulty": raiders}
        self.shell.launch(Flying(self.shell, Flight(scenario.model_copy(update=update))))
