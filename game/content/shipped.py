"""Where the shipped content and the user's folder are, and how one asset file is read."""

import glob
import os
from pathlib import Path

import platformdirs

from game.content.document import read_document
from game.content.validate import M, validate

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the content inside the package; a checkout keeps it alongside.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
ASSETS = _ROOT / "assets"
SECTORS = _ROOT / "sectors"


def home() -> Path:
    return Path(os.environ.get("WELLWARD_HOME") or platformdirs.user_data_dir("wellward", appauthor=False))


def found_in(folder: Path, pattern: str) -> list[Path]:
    """In order of name. Unlike `Path.glob`, it finds nothing in a folder that is locked, and does not raise."""
    return [folder / name for name in sorted(glob.glob(pattern, root_dir=folder))]  # noqa: PTH207


def mark_of(path: Path) -> tuple[int, int, int] | None:
    """What differs once a file has been changed or replaced."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_ctime_ns, status.st_size


def read_asset(name: str, model: type[M]) -> M:
    return validate(read_document(ASSETS / name), model)
