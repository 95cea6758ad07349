"""The mods that are installed, with their faults, and the missions that can be flown."""

from collections import Counter
from functools import partial
from itertools import starmap
from pathlib import Path
from typing import NamedTuple

from game.content.faults import ContentError, Fault
from game.content.library import load_scenario, scenario_files
from game.content.mods import Mod, forget_mods, from_mods, kind_of, mods, notice_changes
from game.content.plurals import counted
from game.content.scenario import Scenario
from game.content.shipped import home
from game.content.theme import theme
from game.play.checks import mod_faults
from game.ui.campaign.mission import Mission
from game.ui.faults import FaultList
from game.ui.flying import play
from game.ui.items import Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.view.ink import literal

SINGLE = "inspection", "proving-ground"  # the other shipped scenarios have menus of their own
FOUND_IN = {
    "design": "Ships are in Free Flight and Skirmish.",
    "sector": "Sectors are in Free Flight.",
    "scenario": "Scenarios are under Missions.",
    "campaign": "Campaigns are under New game.",
    "puzzle": "Puzzles are at the plotting table.",
}


class _Mission(NamedTuple):
    path: Path
    scenario: Scenario | None  # unless it has faults
    mod: str


@from_mods
def checked_mods() -> list[tuple[Mod, list[Fault]]]:
    return [(mod, mod_faults(mod)) for mod in mods()]


@from_mods
def missions() -> list[_Mission]:
    def read(path: Path) -> Scenario | None:
        try:
            return load_scenario(str(path))
        except ContentError:
            return None

    origins = {path: mod.folder.name for mod in mods() for path in mod.files}
    paths = (path for name, path in scenario_files().items() if name in SINGLE or path in origins)
    return [_Mission(path, read(path), origins.get(path, "")) for path in paths]


class ModsMenu(Menu):
    width = 860

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Mods", [], literal(f"A mod is a folder of YAML files in {home() / 'mods'}"))
        notice_changes()
        self._list()

    def _read_again(self) -> None:
        forget_mods()
        self._list()

    def _list(self) -> None:
        again = Item("Read them again", self._read_again, "reload")
        self.items = [*starmap(self._item, checked_mods()), again, back(self.shell)]

    def _item(self, mod: Mod, faults: list[Fault]) -> Item:
        name = mod.folder.name
        if faults:
            show = partial(self.shell.push, FaultList(self.shell, name, faults, self._read_again))
            about = "Choose it to see why. Its files with no fault are still in the game."
            return Item(name, show, about=about, note=counted(len(faults), "fault"), colour=theme().danger)
        kinds = Counter(map(kind_of, mod.files.values()))
        note = ", ".join(counted(count, kind) for kind, count in kinds.items())
        choose = partial(open_missions, self.shell) if "scenario" in kinds else lambda: None
        return Item(name, choose, about=" ".join(FOUND_IN.get(kind, "") for kind in kinds), note=note)


def open_missions(shell: Shell) -> None:
    def item(path: Path, scenario: Scenario | None, mod: str) -> Item:
        fly = partial(play, shell, path, Mission)
        if scenario is None:
            return Item(path.stem, fly, note="has faults", colour=theme().danger)
        return Item(scenario.name, fly, about=scenario.about or "", note=mod)

    notice_changes()
    shell.push(Menu(shell, "Missions", [*starmap(item, missions()), back(shell)]))
