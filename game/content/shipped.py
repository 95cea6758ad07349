"""Where the shipped content and the user's folder are, and how one asset file is read."""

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


def read_asset(name: str, model: type[M]) -> M:
    return validate(read_document(ASSETS / name), model)
