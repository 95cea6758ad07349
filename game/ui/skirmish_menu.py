"""Choosing the ships, the sides and the arena of a Skirmish."""

import random
from collections import Counter
from typing import Any

from game.content.designs import designs
from game.content.factions import factions
from game.content.library import load_scenario, shipped_arenas
from game.play.flight import Flight
from game.play.skirmish import OUR_TACTICS, THEIR_TACTICS, skirmish
from game.sim.hull import hull_of
from game.ui.flying import Flying
from game.ui.items import Choice, Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell

MAX_SIDE = 8


class SkirmishMenu(Menu):
    width = 620

    def __init__(self, shell: Shell) -> None:
        self._arenas = {arena.name: arena for arena in map(load_scenario, map(str, shipped_arenas()))}
        armed = [key for key, design in designs().items() if design.listed and hull_of(design).is_armed]

        def ship(label: str, first: str) -> Choice[str]:
            return Choice(label, armed, first, show=lambda key: designs()[key].name)

        self._arena = Choice("Arena", list(self._arenas), "Rime")
        self._own = ship("Your ship", "corvette")
        self._allies, self._ally = Choice("Allies", range(MAX_SIDE), 1), ship("Allies fly", "fighter")
        self._foes, self._foe = Choice("Raiders", range(1, MAX_SIDE + 1), 3), ship("Raiders fly", "fighter")
        self._ours, self._theirs = (
            Choice("Allies will", OUR_TACTICS, "hunt"),
            Choice("Raiders will", THEIR_TACTICS, "hunt"),
        )
        self._difficulty = Choice("Difficulty", list(factions().difficulties), "normal")
        choices: list[Choice[Any]] = [
            self._arena,
            self._own,
            self._allies,
            self._ally,
            self._ours,
            self._foes,
            self._foe,
            self._theirs,
            self._difficulty,
        ]
        self._choices = choices
        for choice in choices:
            if (last := shell.remembered.get(f"skirmish {choice.label}")) in choice.values:
                choice.pick(last)
        super().__init__(shell, "Skirmish", [Item("Launch", self._launch), *choices, back(shell)])

    def update(self, dt: float) -> None:
        self.text = self._arenas[self._arena.value].about or ""
        for choice in (self._own, self._ally, self._foe):
            fitted = Counter(s.kind.name.lower() for s in designs()[choice.value].sections if s.kind.weapon)
            choice.about = ", ".join(f"{count} × {name}" for name, count in fitted.items())

    def close(self) -> None:
        self.shell.remembered |= {f"skirmish {choice.label}": choice.value for choice in self._choices}

    def _launch(self) -> None:
        ours = [self._own.value, *[self._ally.value] * self._allies.value]
        theirs = [self._foe.value] * self._foes.value
        arena, seed = self._arenas[self._arena.value], random.randrange(100_000)
        tactics = self._ours.value, self._theirs.value
        self.shell.launch(
            Flying(self.shell, Flight(skirmish(arena, ours, theirs, self._difficulty.value, seed, tactics=tactics)))
        )
