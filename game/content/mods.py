"""The files of the mods in the user's folder. They are only ever read as data, and only from inside their mod."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from game.content.document import Document, read_document
from game.content.faults import ContentError, Fault
from game.content.names import values_at
from game.content.shipped import found_in, home, mark_of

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


def notice_changes() -> None:
    """Forgets the mods if a file of theirs has come, gone or changed since they were read."""
    if _as_read() != _on_disk():
        forget_mods()


@contextmanager
def rereading(afresh: bool = True) -> Iterator[None]:
    """Reads the mods anew, but keeps them as they were if that ends in a fault, since a flight may be using them.

    Unless `afresh`, they are read only if they have changed.
    """
    before = dict(_kept)
    forget_mods() if afresh else notice_changes()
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
    _as_read()  # before they are, so that no later change goes unnoticed
    return [_read_mod(folder) for folder in _folders()]


def _folders() -> list[Path]:
    return [*found_in(home() / "mods", "[!_]*/"), *_on_trial]


def _on_disk() -> dict[Path, object]:
    folders = _folders()
    files = (path for folder in folders for path in islice(_yaml_files(folder), MAX_FILES + 1))
    return {path: mark_of(path) for path in (*folders, *files)}


_as_read = from_mods(_on_disk)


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
    return (path.parent, name_of(path)) in _chapters()


@from_mods
def _chapters() -> set[tuple[Path, str]]:
    return {
        (path.parent, name.lower())
        for path, campaign in mod_documents("campaign")
        for name in values_at(campaign.data, "chapters", "scenario")
    }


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
