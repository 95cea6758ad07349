"""Choosing a seed and a ship for Free Flight."""

from game.content.designs import designs
from game.content.factions import factions
from game.content.library import load_shipped
from game.play.flight import Flight
from game.ui.flying import Flying
from game.ui.items import Choice, Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.ui.seed_entry import SeedEntry


class FreeFlightMenu(Menu):
    width = 560

    def __init__(self, shell: Shell) -> None:
        self._seed = SeedEntry()
        ships = [key for key, design in designs().items() if design.listed]
        self._ship = Choice("Ship", ships, "corvette", show=lambda key: designs()[key].name)
        self._raiders = Choice("Raiders", ["none", *factions().difficulties], "normal")
        items = [Item("Launch", self._launch), self._seed, self._ship, self._raiders, back(shell)]
        super().__init__(
            shell, "Free Flight", items, "A seed always gives the same space. Type one, or choose Seed to roll."
        )

    def _launch(self) -> None:
        scenario, raiders = load_shipped("free-flight", self._seed.seed), self._raiders.value
        ship = scenario.ships[0].model_copy(update={"design": self._ship.value})
        update: dict[str, object] = {"ships": (ship,), "name": f"{scenario.name}, seed {scenario.seed}"}
        update |= {"raiders": False} if raiders == "none" else {"difficulty": raiders}
        self.shell.launch(Flying(self.shell, Flight(scenario.model_copy(update=update))))
