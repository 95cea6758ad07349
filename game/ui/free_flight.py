"""Choosing a seed and a ship for Free Flight."""

import random

import pygame
from pygame import Event

from game.content.designs import designs
from game.content.factions import factions
from game.content.library import load_shipped
from game.ui.flying import Flying
from game.ui.menu import Choice, Item, Menu, back
from game.ui.screen import Shell

MAX_DIGITS = 12


class FreeFlightMenu(Menu):
    width = 560

    def __init__(self, shell: Shell) -> None:
        self._designs = {design.name: key for key, design in designs().items()}
        self._seed, self._typed = Item("Seed", self._roll), False
        self._ship = Choice("Ship", list(self._designs), "Corvette")
        self._raiders = Choice("Raiders", ["none", *factions().difficulties], "normal")
        items = [Item("Launch", self._launch), self._seed, self._ship, self._raiders, back(shell)]
        super().__init__(
            shell, "Free Flight", items, "A seed always gives the same space. Type one, or choose Seed to roll."
        )
        self._roll()

    def handle(self, event: Event) -> None:
        seed = self._seed
        if event.type == pygame.TEXTINPUT and event.text.isascii() and event.text.isdigit():
            seed.note, self._typed = ((seed.note if self._typed else "") + event.text)[:MAX_DIGITS], True
        elif event.type == pygame.KEYDOWN and event.scancode == pygame.KSCAN_BACKSPACE:
            seed.note, self._typed = seed.note[:-1], True
        else:
            super().handle(event)

    def _roll(self) -> None:
        self._seed.note, self._typed = str(random.randrange(1, 100_000)), False

    def _launch(self) -> None:
        scenario, raiders = load_shipped("free-flight", int(self._seed.note or 0)), self._raiders.value
        ship = scenario.ships[0].model_copy(update={"design": self._designs[self._ship.value]})
        update: dict[str, object] = {"ships": (ship,), "name": f"{scenario.name}, seed {scenario.seed}"}
        update |= {"raiders": False} if raiders == "none" else {"difficulty": raiders}
        self.shell.launch(Flying(self.shell, scenario.model_copy(update=update)))
