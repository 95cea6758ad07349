"""The user's folder: writing there safely, and the recordings in it."""

import os
import re
import tempfile
from datetime import datetime
from itertools import count
from pathlib import Path

from game.content.shipped import found_in, home
from game.play.recording import Recorder

DRAFT = ".draft"


def free_path(directory: Path, stem: str, suffix: str) -> Path:
    paths = (directory / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def slug(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")[:40]


def write_whole(path: Path, data: bytes) -> None:
    """Whole or not at all, even if the power goes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(DRAFT, dir=path.parent)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def set_aside(path: Path) -> str:
    """Renames a file that cannot be read, so that nothing is written over it, and says what became of it."""
    try:
        return f"The file is now {path.rename(free_path(path.parent, path.stem + '-broken', path.suffix)).name}."
    except OSError as error:
        return f"It could not be set aside: {error.strerror}."


def write_new(folder: str, name: str, suffix: str, text: str) -> Path:
    """Writes a dated file in the user's folder, never over another."""
    path = free_path(home() / folder, f"{datetime.now():%Y-%m-%d_%H.%M.%S}_{slug(name)}", suffix)
    write_whole(path, text.encode())
    return path


def dated(path: Path) -> tuple[str, str]:
    """When `write_new` wrote a file, and its name. One that has been renamed has only a name."""
    found = re.fullmatch(r"(\d{4}-\d\d-\d\d)_(\d\d)\.(\d\d)\.\d\d_(.*)", path.stem)
    return (f"{found[1]} {found[2]}:{found[3]}", found[4].replace("-", " ")) if found else ("", path.stem)


def save_recording(recorder: Recorder) -> Path:
    return write_new("recordings", recorder.flight.scenario.name, ".json", recorder.to_json())


def recordings() -> list[Path]:
    """The newest first."""
    return found_in(home() / "recordings", "*.json")[::-1]
