"""`wellward check`: every fault in some files, folders or mods."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from game.content.faults import ContentError, Fault
from game.content.library import content_files, find_scenario
from game.content.mods import mods, on_trial
from game.content.shipped import ASSETS, SECTORS
from game.play.checks import check_file, mod_faults


def check(paths: Sequence[Path]) -> int:
    """Returns the number of files, or raises their faults. With no paths, it checks all that is shipped."""
    faults, checked = list[Fault](), 0
    for path in paths or [ASSETS, SECTORS]:
        if mod := next((mod for mod in mods() if mod.folder.resolve() == path.resolve()), None):
            faults, checked = faults + mod_faults(mod), checked + len(mod.files)
            continue
        files = content_files(path if path.exists() or path.suffix else find_scenario(str(path)))
        if not files:
            faults.append(Fault(str(path), None, (), "expected .yaml files in this folder, but there are none"))
        with on_trial(path) if paths and path.is_dir() else nullcontext():
            faults += [fault for file in files for fault in check_file(file)]
        checked += len(files)
    if faults:
        raise ContentError(*faults)
    return checked
