"""Choosing the ships, the sides and the arena of a Skirmish."""

import random

from game.content.designs import designs
from game.content.factions import factions
from game.content.library import load_scenario, shipped_arenas
from game.play.skirmish import skirmish
from game.sim.hull import hull_of
from game.ui.flying import Flying
from game.ui.menu import Choice, Item, Menu, back
from game.ui.screen import Shell

MAX_SIDE = 8


class SkirmishMenu(Menu):
    width = 620

    def __init__(self, shell: Shell) -> None:
        self._arenas = {arena.name: arena for arena in map(load_scenario, map(str, shipped_arenas()))}
        self._armed = {design.name: key for key, design in designs().items() if hull_of(design).is_armed}
        ships = list(self._armed)
        self._arena = Choice("Arena", list(self._arenas), "Rime")
        self._own = Choice("Your ship", ships, "Corvette")
        self._allies, self._ally = Choice("Allies", range(MAX_SIDE), 1), Choice("Allies fly", ships, "Fighter")
        self._foes, self._foe = Choice("Raiders", range(1, MAX_SIDE + 1), 3), Choice("Raiders fly", ships, "Fighter")
        self._difficulty = Choice("Difficulty", list(factions().difficulties), "normal")
        choices = self._arena, self._own, self._allies, self._ally, self._foes, self._foe, self._difficulty
        super().__init__(shell, "Skirmish", [Item("Launch", self._launch), *choices, back(shell)])

    def update(self, dt: float) -> None:
        self.text = self._arenas[self._arena.value].about or ""

    def _launch(self) -> None:
        ours = [self._armed[self._own.value], *[self._armed[self._ally.value]] * self._allies.value]
        theirs = [self._armed[self._foe.value]] * self._foes.value
        arena, seed = self._arenas[self._arena.value], random.randrange(100_000)
        self.shell.launch(Flying(self.shell, skirmish(arena, ours, theirs, self._difficulty.value, seed)))
