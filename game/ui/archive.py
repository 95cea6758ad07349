"""The user's folder, and the recordings in it."""

import os
import re
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from game.play.recording import Recorder


def home() -> Path:
    return Path(os.environ.get("WELLWARD_HOME") or platformdirs.user_data_dir("wellward", appauthor=False))


def free_path(directory: Path, stem: str, suffix: str) -> Path:
    paths = (directory / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def write_new(folder: str, name: str, suffix: str, text: str) -> Path:
    """Writes a dated file in the user's folder, never over another."""
    directory = home() / folder
    directory.mkdir(parents=True, exist_ok=True)
    stem = f"{datetime.now():%Y-%m-%d_%H.%M.%S}_{re.sub(r'[^A-Za-z0-9]+', '-', name).strip('-')[:40]}"
    path = free_path(directory, stem, suffix)
    path.write_text(text, encoding="utf-8")
    return path


def save_recording(recorder: Recorder) -> Path:
    return write_new("recordings", recorder.flight.scenario.name, ".json", recorder.to_json())


def recordings() -> list[Path]:
    """The newest first."""
    return sorted((home() / "recordings").glob("*.json"), reverse=True)
