"""Finds, loads and checks whole content files."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.content.cells import Cell
from game.content.designs import design_files, designs
from game.content.document import Document, read_document
from game.content.factions import factions
from game.content.faults import ContentError, Fault, did_you_mean
from game.content.fields import Names
from game.content.looks import looks
from game.content.mods import YAML_SUFFIXES, from_mods, is_chapter, mod_documents, name_of
from game.content.names import add_declared
from game.content.placement import Found, scenario_faults, sector_faults
from game.content.scenario import Scenario, SectorSpec
from game.content.shipped import ASSETS, SECTORS
from game.content.validate import M, validate


@from_mods
def scenario_files() -> dict[str, Path]:
    """By name: the shipped scenarios, and then those of mods that are no chapter of a campaign."""
    files = {path.stem: path for path in sorted(SECTORS.glob("*.yaml"))}
    for path, _ in mod_documents("scenario"):
        if not is_chapter(path):
            files.setdefault(name_of(path), path)
    return files


def shipped_arenas() -> list[Path]:
    return content_files(SECTORS / "arenas")


def rule_files() -> list[Path]:
    """The content that decides how a flight goes, apart from its scenario."""
    tables = [
        ASSETS / f"{name}.yaml" for name in ("sections", "tuning", "generator", "weapons", "factions", "stations")
    ]
    sectors = [*content_files(SECTORS / "cells"), *(path for path, _ in mod_documents("sector"))]
    return [*tables, *design_files().values(), *sectors]


def find_scenario(name: str) -> Path:
    """A file of that name, or else the shipped scenario."""
    shipped = scenario_files()
    if Path(name).is_file() or (Path(name).exists() and name.lower() not in shipped):
        return Path(name)
    if name.lower() in shipped:
        return shipped[name.lower()]
    message = f"expected a file, or a shipped scenario ({', '.join(shipped)}){did_you_mean(name, shipped)}"
    raise ContentError(Fault(name, None, (), message))


def load_scenario(name: str, seed: int | None = None) -> Scenario:
    scenario = scenario_from(read_document(find_scenario(name)))
    return scenario if seed is None else scenario.model_copy(update={"seed": seed})


def load_shipped(name: str, seed: int | None = None) -> Scenario:
    return load_scenario(str(scenario_files()[name]), seed)


def scenario_from(document: Document) -> Scenario:
    return _checked(document, Scenario, scenario_faults)


def sector_from(document: Document) -> SectorSpec:
    return _checked(document, SectorSpec, sector_faults)


@from_mods
def authored_sectors() -> dict[Cell, SectorSpec]:
    """The shipped ones, and then those of mods that have no fault and a cell of their own."""
    sectors: dict[Cell, SectorSpec] = {}
    for document in map(read_document, content_files(SECTORS / "cells")):
        sector = sector_from(document)
        if (twin := sectors.setdefault(sector.cell, sector)) is not sector:
            raise ContentError(document.fault(("cell",), f"expected a cell of its own, not that of {twin.name}"))
    for _, document in mod_documents("sector"):
        with suppress(ContentError):
            sector = sector_from(document)
            sectors.setdefault(sector.cell, sector)
    return sectors


def _checked(document: Document, model: type[M], faults_of: Callable[[M], Found]) -> M:
    content = validate(document, model, _names_in(document.data))
    if faults := [document.fault(path, message) for path, message in faults_of(content)]:
        raise ContentError(*faults)
    return content


def content_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.rglob("*") if file.suffix.lower() in YAML_SUFFIXES and file.is_file())


def _names_in(data: Any) -> Names:
    names = Names()
    names.add("design", designs())
    names.add("faction", factions().factions)
    names.add("difficulty", factions().difficulties)
    names.add("shipped scenario", scenario_files())
    names.add("look", looks().worlds)
    add_declared(names, data)
    return names
