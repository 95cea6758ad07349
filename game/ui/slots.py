"""The saves in the user's folder. Each is a new file, so none is ever written over; a slot keeps its last few."""

import hashlib
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from game.content.faults import ContentError
from game.content.shipped import found_in, home, mark_of
from game.play.saves import DamagedSaveError, Head, Save, encode, read_body, read_head
from game.ui import archive

Kind = Literal["named", "quick", "auto"]
KEPT = {"named": 2, "quick": 2, "auto": 3}  # the one before the newest is there to fall back on
REST = 0.004  # s between the pieces of a long save, in which frames have the interpreter to themselves
REMEMBERED = 4096  # saves whose heads are kept, so that a list of them opens at once
STALE = 3600  # s after which a draft is one that a killed game left behind


class Slot(NamedTuple):
    kind: Kind
    name: str

    @property
    def stem(self) -> str:
        """Any name gives a file name that is safe everywhere, and is its own even where case is ignored."""
        digest = hashlib.sha256(self.name.encode(errors="replace")).hexdigest()[:10]
        return f"{self.kind}_{archive.slug(self.name).lower()}_{digest}"


class SaveFile(NamedTuple):
    path: Path
    head: Head | None  # if it can be read
    written: float

    @property
    def kind(self) -> str:
        return self.path.name.partition("_")[0]

    @property
    def stem(self) -> str:
        return self.path.name.partition(".")[0]


def folder() -> Path:
    return home() / "saves"


def saves(stem: str = "*") -> list[SaveFile]:
    """The newest first, of one slot or of all. Within a slot that goes by number, since clocks can be set back."""
    files = [
        _look_at(path, mark_of(path))
        for path in found_in(folder(), f"{stem}.save" if stem == "*" else f"{stem}.*.save")
    ]
    latest = {file.stem: file.written for file in sorted(files, key=lambda file: _number(file.path))}
    return sorted(files, key=lambda file: (latest[file.stem], file.stem, _number(file.path)), reverse=True)


@lru_cache(maxsize=REMEMBERED)
def _look_at(path: Path, mark: object) -> SaveFile:
    """It is read again only when its `mark` has changed."""
    try:
        head = read_head(path)
    except ContentError:
        return SaveFile(path, None, path.lstat().st_mtime)
    return SaveFile(path, head, head.written)


def _number(path: Path) -> int:
    digits = path.stem.rpartition(".")[2]
    return int(digits) if digits.isdecimal() else 0


def is_whole(file: SaveFile) -> bool:
    try:
        return bool(read_body(file.path))
    except ContentError:
        return False


def set_aside(path: Path) -> None:
    (damaged := folder() / "damaged").mkdir(exist_ok=True)
    path.rename(archive.free_path(damaged, path.stem, path.suffix))


def write_save(slot: Slot, save: Save, summary: str) -> None:
    older = saves(slot.stem)
    number = 1 + max((_number(file.path) for file in older), default=0)
    data = encode(save, slot.name, summary, time.time(), lambda: time.sleep(REST))
    archive.write_whole(folder() / f"{slot.stem}.{number}.save", data)
    kept = 1
    for file in older:
        try:
            read_body(file.path)
        except DamagedSaveError:
            set_aside(file.path)
        except ContentError:
            continue  # a newer version's is left alone
        else:
            if (kept := kept + 1) > KEPT[slot.kind]:
                file.path.unlink()
    for draft in found_in(folder(), f"*{archive.DRAFT}"):
        if time.time() - draft.stat().st_mtime > STALE:
            draft.unlink()


class Saver:
    """Writes saves on a thread of its own, in turn, so that no frame waits for the disk."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "saver")
        self._jobs: list[tuple[Future[None], Callable[[str | None], object]]] = []

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def save(self, slot: Slot, save: Save, summary: str, done: Callable[[str | None], object]) -> None:
        """`done` is later given what went wrong, or None."""
        self._jobs.append((self._thread.submit(write_save, slot, save, summary), done))

    def report(self, wait: bool = False) -> None:
        while self._jobs and (wait or self._jobs[0][0].done()):
            job, done = self._jobs.pop(0)
            try:
                job.result()
            except OSError as error:
                done(f"The game could not be saved in {folder()}: {error.strerror}.")
            else:
                done(None)
