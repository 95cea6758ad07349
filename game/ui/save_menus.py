"""Choosing a slot to save in, and a save to go on from."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from game.content.faults import ContentError
from game.content.theme import theme
from game.play.saves import DamagedSaveError, Save, misfit, read_save
from game.ui import slots
from game.ui.items import Entry, Item
from game.ui.menu import Menu, back, confirm, tell
from game.ui.screen import Screen, Shell
from game.ui.slots import SaveFile, Slot
from game.view.ink import literal

PREFIXES = {"auto": "Autosave: ", "quick": "Quicksave: "}
MODES: dict[str, Callable[[Shell, Save], Screen]] = {}  # how each mode goes on from a save, by its name


def when(file: SaveFile) -> str:
    return f"{datetime.fromtimestamp(file.written):%Y-%m-%d %H:%M}"


def title_of(file: SaveFile) -> str:
    name = file.head.slot if file.head else file.stem.rpartition("_")[0].partition("_")[2] or file.stem
    return PREFIXES.get(file.kind, "") + name


def resume(shell: Shell, path: Path) -> Screen:
    """The screen on which a save goes on. Raises ContentError."""
    save = read_save(path)
    if save.mode not in MODES:
        raise DamagedSaveError(path, "it is of no mode that this game has")
    try:
        return MODES[save.mode](shell, save)
    except ValidationError as error:
        raise DamagedSaveError(path, misfit(error)) from None


def load(shell: Shell, file: SaveFile) -> None:
    try:
        screen = resume(shell, file.path)
    except DamagedSaveError as error:
        _offer_last_good(shell, file, error)
    except ContentError as error:
        fault = error.faults[0]
        why = f"It {fault.message}" if fault.file == str(file.path) else f"In {fault.file}: {fault.message}"
        tell(shell, "Cannot load", f"{title_of(file)}. {why}. The file is left as it is.")
    else:
        shell.launch(screen)


def _offer_last_good(shell: Shell, file: SaveFile, error: ContentError) -> None:
    def set_aside_and(then: Callable[[], object]) -> None:
        try:
            slots.set_aside(file.path)
        except OSError as trouble:
            shell.troubles.append(f"{file.path.name} could not be set aside: {trouble.strerror}.")
        shell.pop()
        then()

    others = (each for each in (*slots.saves(file.stem), *slots.saves()) if each.path != file.path)
    items = [Item("Set it aside", partial(set_aside_and, lambda: None)), back(shell)]
    if good := next(filter(slots.is_whole, others), None):
        onward = partial(set_aside_and, partial(load, shell, good))
        items.insert(
            0,
            Item("Load the last good save", onward, about=literal(f"{good.head and good.head.summary}. {when(good)}")),
        )
    text = f"{title_of(file)} {error.faults[0].message}. It will be kept in the folder saves/damaged."
    shell.push(Menu(shell, "Damaged save", items, literal(text), theme().goal))


def latest(shell: Shell, stem: str = "*") -> SaveFile | None:
    shell.saver.report(wait=True)
    return next(iter(slots.saves(stem)), None)


def _item(file: SaveFile, choose: Callable[[], object], earlier: bool = False) -> Item:
    about = file.head.summary if file.head else "It cannot be read. Choose it to see why."
    prefix = "      before that: " if earlier else PREFIXES.get(file.kind)
    label = prefix + about if prefix and file.head else title_of(file)
    return Item(label, choose, about=literal(about), note=when(file), colour=None if file.head else theme().danger)


class LoadMenu(Menu):
    width = 860

    def __init__(self, shell: Shell, deleting: bool = False) -> None:
        super().__init__(shell, "Delete a save" if deleting else "Load", [])
        self._deleting = deleting
        self.uncover()

    def uncover(self) -> None:
        shell = self.shell
        shell.saver.report(wait=True)
        files, choose = slots.saves(), self._ask if self._deleting else partial(load, shell)
        self.items = [
            _item(file, partial(choose, file), index > 0 and files[index - 1].stem == file.stem)
            for index, file in enumerate(files)
        ]
        if files and not self._deleting:
            self.items.append(Item("Delete a save", lambda: shell.push(LoadMenu(shell, deleting=True))))
        self.items.append(back(shell))
        self.text = "" if files else "There are no saves. In flight, {quicksave} saves, as does the menu."

    def _ask(self, file: SaveFile) -> None:
        def delete() -> None:
            try:
                file.path.unlink(missing_ok=True)
            except OSError as error:
                self.shell.troubles.append(f"{file.path.name} could not be deleted: {error.strerror}.")
            self.uncover()

        confirm(self.shell, "Delete it for good?", literal(f"{title_of(file)}, {when(file)}"), "Delete", delete)


class SaveMenu(Menu):
    width = 760

    def __init__(self, shell: Shell, suggested: str, save: Callable[[Slot], None]) -> None:
        shell.saver.report(wait=True)
        self._save = save
        named = {file.head.slot: file for file in reversed(slots.saves()) if file.head and file.kind == "named"}
        self._taken, names = set(named), (f"{suggested[:50]} ({number})" for number in range(1, len(named) + 2))
        self._name = Entry("New save", next(name for name in names if name not in named), self._save_new)
        self._name.about = "Type a name, or keep this one, and press {confirm}."
        old = [_item(file, partial(self._confirm, name)) for name, file in reversed(named.items())]
        super().__init__(shell, "Save", [self._name, *old, back(shell)])

    def _save_new(self) -> None:
        name = self._name.value.strip() or "Unnamed"
        self._confirm(name) if name in self._taken else self._write(name)

    def _confirm(self, name: str) -> None:
        text = "Load will still list the save that this one replaces."
        confirm(self.shell, "That name is taken", text, "Replace it", partial(self._write, name))

    def _write(self, name: str) -> None:
        self.shell.pop(self.shell.screens.index(self) - 1)  # and the pause menu, so that play goes on
        self._save(Slot("named", name))
