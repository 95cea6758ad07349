"""Sets up a private environment in .venv, then runs the game, or the tests with `test`."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Installs unless this pyproject.toml, in this place, already has been."""
    stamp = VENV / f"installed{extra}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv; this takes a minute, once.", file=sys.stderr)
    if not stamp.exists() or not PYTHON.exists():
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extra}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The set-up failed; pip says why above.")
    for done in {stamp, VENV / "installed"}:
        done.write_text(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script runs before pip can check
        sys.exit("Wellward needs Python 3.11 or later.")
    if sys.argv[1:2] == ["test"]:
        install("[dev]")
        return subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-n", "2", *sys.argv[2:]], cwd=ROOT)
    install("")
    return subprocess.call([str(PYTHON), "-m", "game", *sys.argv[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
