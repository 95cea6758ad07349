"""The list of recordings."""

from functools import partial
from pathlib import Path

from game.content.faults import ContentError
from game.content.theme import theme
from game.play.playback import load_playback
from game.play.recording import read_label
from game.sim.units import DT
from game.ui import archive
from game.ui.items import Item
from game.ui.menu import Menu, back, tell
from game.ui.replaying import Replaying
from game.ui.screen import Shell
from game.view import words
from game.view.ink import literal

RESULTS = {True: "won", False: "lost", None: "unfinished"}


class ReplaysMenu(Menu):
    width = 860

    def __init__(self, shell: Shell) -> None:
        paths = archive.recordings()
        super().__init__(shell, "Replays", [*map(self._item, paths), back(shell)])
        self.text = "" if paths else "There are none yet. A flight is recorded when you leave it."

    def _item(self, path: Path) -> Item:
        (when, name), label, watch = archive.dated(path), read_label(path), partial(self._watch, path)
        if label is None or label.misfit:
            why = "It is damaged." if label is None else "Only the version and the mods that made it can play it."
            return Item(name, watch, about=why, note=f"cannot be played  {when}", colour=theme().faint)
        note = f"{RESULTS[label.won]} {words.clock(label.length * DT):>6}  {when}"
        colour = None if label.won is None else theme().good if label.won else theme().danger
        return Item(label.name, watch, about=literal(label.reason), note=note, colour=colour)

    def _watch(self, path: Path) -> None:
        try:
            self.shell.push(Replaying(self.shell, load_playback(path)))
        except ContentError as error:
            tell(self.shell, "Cannot replay", f"{path.name}: {error.faults[0].message}")
