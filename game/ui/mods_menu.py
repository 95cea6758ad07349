"""The mods that are installed, with their faults, and the missions that can be flown."""

from collections import Counter
from functools import partial
from pathlib import Path

from game.content.faults import ContentError
from game.content.library import load_scenario, scenario_files
from game.content.mods import Mod, forget_mods, kind_of, mods
from game.content.plurals import counted
from game.content.shipped import SECTORS, home
from game.content.theme import theme
from game.play.checks import mod_faults
from game.ui.campaign.mission import Mission
from game.ui.faults import FaultList
from game.ui.flying import play
from game.ui.items import Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell

SINGLE = "inspection", "proving-ground"  # the other shipped scenarios have menus of their own
FOUND_IN = {
    "design": "Ships are in Free Flight and Skirmish.",
    "sector": "Sectors are in Free Flight.",
    "scenario": "Scenarios are under Missions.",
    "campaign": "Campaigns are under New game.",
    "puzzle": "Puzzles are at the plotting table.",
}


class ModsMenu(Menu):
    width = 860

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "Mods", [], f"A mod is a folder of YAML files in {home() / 'mods'}")
        self._read_again()

    def _read_again(self) -> None:
        forget_mods()
        self.items = [*map(self._item, mods()), Item("Read them again", self._read_again, "reload"), back(self.shell)]

    def _item(self, mod: Mod) -> Item:
        name = mod.folder.name
        if faults := mod_faults(mod):
            show = partial(self.shell.push, FaultList(self.shell, name, faults, self._read_again))
            about = "Choose it to see why. Its files with no fault are still in the game."
            return Item(name, show, about=about, note=counted(len(faults), "fault"), colour=theme().danger)
        kinds = Counter(map(kind_of, mod.files.values()))
        note = ", ".join(counted(count, kind) for kind, count in kinds.items())
        choose = partial(open_missions, self.shell) if "scenario" in kinds else lambda: None
        return Item(name, choose, about=" ".join(FOUND_IN.get(kind, "") for kind in kinds), note=note)


def open_missions(shell: Shell) -> None:
    def item(path: Path) -> Item:
        try:
            mission = load_scenario(str(path))
        except ContentError:
            return Item(path.stem, partial(play, shell, path, Mission), note="has faults", colour=theme().danger)
        return Item(
            mission.name, partial(play, shell, path, Mission), about=mission.about or "", note=origins.get(path, "")
        )

    origins = {path: mod.folder.name for mod in mods() for path in mod.files}
    paths = [path for name, path in scenario_files().items() if name in SINGLE or not path.is_relative_to(SECTORS)]
    shell.push(Menu(shell, "Missions", [*map(item, paths), back(shell)]))
