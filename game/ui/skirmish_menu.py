"""Choosing the ships, the sides and the arena of a Skirmish."""

import random
from collections import Counter
from typing import Any

from game.content.designs import designs
from game.content.factions import factions
from game.content.library import load_scenario, shipped_arenas
from game.content.mods import from_mods
from game.content.scenario import Scenario
from game.content.theme import theme
from game.play.flight import Flight
from game.play.skirmish import ODDS, OUR_TACTICS, THEIR_TACTICS, odds, skirmish
from game.sim.hull import hull_of
from game.ui.flying import Flying
from game.ui.items import Choice, Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell

MAX_SIDE = 8
TACTICS = {
    "hunt": "They seek the other side out.",
    "escort": "They stay with you.",
    "picket": "They guard the world, in orbit round it.",
    "ambush": "They lie in wait behind the world.",
    "patrol": "They fly a beat, until they see you.",
}


@from_mods
def arenas() -> dict[str, Scenario]:
    return {arena.name: arena for arena in map(load_scenario, map(str, shipped_arenas()))}


def _ship(label: str, first: str) -> Choice[str]:
    armed = [key for key, design in designs().items() if design.listed and hull_of(design).is_armed]
    return Choice(label, armed, first, show=lambda key: designs()[key].name)


class SkirmishMenu(Menu):
    width = 620

    def __init__(self, shell: Shell) -> None:
        self._arena, self._own = Choice("Arena", list(arenas()), "Rime"), _ship("Your ship", "corvette")
        self._allies, self._ally = Choice("Allies", range(MAX_SIDE), 1), _ship("Allies fly", "fighter")
        self._foes = Choice("Raiders", range(1, MAX_SIDE + 1), 3)
        self._leader, self._foe = _ship("Their leader flies", "corvette"), _ship("The others fly", "fighter")
        self._ours = Choice("Allies will", OUR_TACTICS, "hunt")
        self._theirs = Choice("Raiders will", THEIR_TACTICS, "hunt")
        self._skill = Choice("Raiders' skill", list(factions().difficulties), "normal")
        self._skill.about = "How well they aim, and how hard they hit. Their ships and their number count as much."
        self._choices: list[Choice[Any]] = [
            *(self._arena, self._own, self._allies, self._ally, self._ours),
            *(self._foes, self._leader, self._foe, self._theirs, self._skill),
        ]
        for choice in self._choices:
            if (last := shell.remembered.get(f"skirmish {choice.label}")) in choice.values:
                choice.pick(last)
        super().__init__(shell, "Skirmish", [Item("Launch", self._launch), *self._choices, back(shell)])

    @property
    def odds(self) -> str:
        return odds(*self._sides(), self._skill.value)

    def update(self, dt: float) -> None:
        colours, chances = (theme().good, theme().goal, theme().danger), self.odds
        self.text = f"The odds are {chances}."
        self.text_colour = dict(zip(ODDS, colours, strict=True))[chances]
        self._arena.about = self.items[0].about = arenas()[self._arena.value].about or ""
        for choice in (self._ours, self._theirs):
            choice.about = TACTICS[choice.value]
        for choice in (self._own, self._ally, self._leader, self._foe):
            fitted = Counter(s.kind.name.lower() for s in designs()[choice.value].sections if s.kind.weapon)
            choice.about = ", ".join(f"{count} × {name}" for name, count in fitted.items())

    def close(self, replaced: bool) -> None:
        self.shell.remembered |= {f"skirmish {choice.label}": choice.value for choice in self._choices}

    def _sides(self) -> tuple[list[str], list[str]]:
        ours = [self._own.value, *[self._ally.value] * self._allies.value]
        return ours, [self._leader.value, *[self._foe.value] * (self._foes.value - 1)]

    def _launch(self) -> None:
        arena, seed = arenas()[self._arena.value], random.randrange(100_000)
        tactics = self._ours.value, self._theirs.value
        scenario = skirmish(arena, *self._sides(), self._skill.value, seed, tactics=tactics)
        self.shell.launch(Skirmishing(self.shell, Flight(scenario)))


class Skirmishing(Flying):
    mode = "skirmish"

    def result_items(self) -> list[Item]:
        return [Item("Set up another", lambda: self.shell.launch(SkirmishMenu(self.shell))), *super().result_items()]

    def pause_items(self) -> list[Item]:
        return super().pause_items() + (self.result_items() if self.flight.outcome else [])
