"""The files of the mods in the user's folder. They are only ever read as data, and only from inside their mod."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from game.content.document import Document, read_document
from game.content.faults import ContentError, Fault
from game.content.names import values_at
from game.content.shipped import found_in, home

T = TypeVar("T")
YAML_SUFFIXES = (".yaml", ".yml")
MAX_FILES = 500  # in a mod: each is read when the game starts
KINDS = {  # a file's kind is told by the first of these that it has a key of
    "design": ("grid", "paint"),
    "sector": ("cell",),
    "campaign": ("chapters",),
    "puzzle": ("goals", "par"),
    "profile": ("modify_by_size", "water", "volatiles", "metals", "nobles", "fissiles"),
}
_kept: dict[object, object] = {}
_on_trial: list[Path] = []


class Mod(NamedTuple):
    folder: Path
    files: dict[Path, Document]
    faults: list[Fault]  # of files that cannot be read at all


def from_mods(function: Callable[[], T]) -> Callable[[], T]:
    """A cache of something that mods have a say in."""

    @wraps(function)
    def kept() -> T:
        if function not in _kept:
            _kept[function] = function()
        return cast(T, _kept[function])

    return kept


def forget_mods() -> None:
    _kept.clear()


@contextmanager
def rereading() -> Iterator[None]:
    """Reads the mods anew, but keeps them as they were if that ends in a fault, since a flight may be using them."""
    before = dict(_kept)
    forget_mods()
    try:
        yield
    except ContentError:
        forget_mods()
        _kept.update(before)
        raise


def kind_of(document: Document) -> str:
    keys = document.data if isinstance(document.data, dict) else {}
    return next((kind for kind, marks in KINDS.items() if any(mark in keys for mark in marks)), "scenario")


@from_mods
def mods() -> list[Mod]:
    installed = found_in(home() / "mods", "[!_]*/")
    return [_read_mod(folder) for folder in (*installed, *_on_trial)]


@contextmanager
def on_trial(folder: Path) -> Iterator[None]:
    """Counts a folder as a mod for a while, so that its scenarios can name its designs."""
    _on_trial.append(folder)
    forget_mods()
    try:
        yield
    finally:
        _on_trial.pop()
        forget_mods()


def name_of(path: Path) -> str:
    return path.stem.strip().lower()


def is_chapter(path: Path) -> bool:
    """A scenario in the folder of a campaign's file belongs to that campaign, if the campaign names it."""
    return any(
        file.parent == path.parent and name_of(path) in map(str.lower, values_at(each.data, "chapters", "scenario"))
        for file, each in mod_documents("campaign")
    )


def mod_documents(kind: str) -> Iterator[tuple[Path, Document]]:
    return ((path, each) for mod in mods() for path, each in mod.files.items() if kind_of(each) == kind)


def _read_mod(folder: Path) -> Mod:
    mod = Mod(folder, {}, [])
    for count, path in enumerate(_yaml_files(folder)):
        if count == MAX_FILES:
            return Mod(folder, {}, [Fault(str(folder), None, (), f"expected at most {MAX_FILES} files in a mod")])
        if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
            mod.faults.append(Fault(str(path), None, (), "expected a plain file, not a link that leads out of the mod"))
            continue
        try:
            mod.files[path] = read_document(path)
        except ContentError as error:
            mod.faults.extend(error.faults)
    return mod


def _yaml_files(folder: Path) -> Iterator[Path]:
    """Hidden files, such as those that macOS puts in an archive, are passed over."""
    for place, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        yield from (Path(place, n) for n in sorted(names) if n.lower().endswith(YAML_SUFFIXES) and n[0] != ".")
