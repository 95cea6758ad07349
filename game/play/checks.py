"""Every fault in a content file of any kind, or in a mod, and the JSON Schema of each kind."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.content import frontier
from game.content.boards import TableWorlds
from game.content.campaigns import Campaign, check_campaign
from game.content.cast import Cast
from game.content.designs import Design, SectionKinds, design_files
from game.content.document import Document, read_document
from game.content.factions import Factions
from game.content.faults import ContentError, Fault, quote
from game.content.fields import Model
from game.content.frontier.mining import MiningProfile
from game.content.generator import Recipes
from game.content.handbook import Handbook
from game.content.icons import Icons
from game.content.keys import Keys
from game.content.library import authored_sectors, scenario_files, scenario_from, sector_from
from game.content.looks import Looks
from game.content.mods import Mod, is_chapter, kind_of, name_of
from game.content.puzzles import Puzzle
from game.content.scenario import Scenario, SectorSpec
from game.content.shipped import ASSETS
from game.content.sounds import Sounds
from game.content.stations import Stations
from game.content.theme import Theme
from game.content.tuning import Tuning
from game.content.validate import validate
from game.content.weapons import Weapons
from game.plotting.puzzles import checked_puzzle

MODELS: dict[str, type[Model]] = {  # of the kinds that users write
    "scenario": Scenario,
    "design": Design,
    "sector": SectorSpec,
    "campaign": Campaign,
    "puzzle": Puzzle,
    "profile": MiningProfile,
}
_CHECKS: dict[str, Callable[[Document], object]] = {  # of those that have more to them than their model
    "scenario": scenario_from,
    "sector": sector_from,
    "campaign": check_campaign,
    "puzzle": checked_puzzle,
}
_ASSETS: dict[str, type[Model]] = {
    "sections": SectionKinds,
    "tuning": Tuning,
    "looks": Looks,
    "theme": Theme,
    "keys": Keys,
    "sounds": Sounds,
    "weapons": Weapons,
    "factions": Factions,
    "generator": Recipes,
    "stations": Stations,
    "table": TableWorlds,
    "icons": Icons,
    "handbook": Handbook,
    "cast": Cast,
}
_SHIPPED = {ASSETS / f"{name}.yaml": model for name, model in _ASSETS.items()} | frontier.FILES


def check_file(path: Path) -> list[Fault]:
    try:
        return _faults_in(read_document(path))
    except ContentError as error:
        return error.faults


def _faults_in(document: Document) -> list[Fault]:
    """Its kind is told by its place or its keys."""
    kind = kind_of(document)
    try:
        if model := _SHIPPED.get(Path(document.file).resolve()):
            validate(document, model)
        elif kind in _CHECKS:
            _CHECKS[kind](document)
        else:
            validate(document, MODELS[kind])
    except ContentError as error:
        return error.faults
    return []


def mod_faults(mod: Mod) -> list[Fault]:
    faults = list(mod.faults)
    for path, document in mod.files.items():
        faults += _faults_in(document) or _clashes(path, document)
    if not mod.files and not faults:
        faults.append(Fault(str(mod.folder), None, (), "expected .yaml files in this folder, but there are none"))
    return faults


def _clashes(path: Path, document: Document) -> list[Fault]:
    """A mod only adds: it cannot take the place of what the game, or an earlier mod, already has."""
    kind = kind_of(document)
    if kind == "sector" and (sector := sector_from(document)) != (holder := authored_sectors()[sector.cell]):
        return [document.fault(("cell",), f"expected a cell of its own, not that of {holder.name}")]
    files = {"design": design_files, "scenario": scenario_files}.get(kind)
    if files and not is_chapter(path) and files()[name_of(path)] != path:
        return [document.fault((), f"expected a file name of its own, but another {kind} is {quote(name_of(path))}")]
    return []


def schema_of(kind: str) -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **MODELS[kind].model_json_schema()}
