"""Finds, loads and checks whole content files."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from game.content.boards import TableWorlds
from game.content.designs import Design, SectionKinds, designs
from game.content.document import BODY_LISTS, Document, read_document
from game.content.factions import Factions, factions
from game.content.faults import ContentError, Fault, did_you_mean
from game.content.fields import Model, Names
from game.content.generator import Recipes
from game.content.keys import Keys
from game.content.looks import Looks, looks
from game.content.placement import Found, scenario_faults, sector_faults
from game.content.scenario import Scenario, SectorSpec
from game.content.shipped import ASSETS, SECTORS
from game.content.sounds import Sounds
from game.content.stations import Stations
from game.content.theme import Theme
from game.content.tuning import Tuning
from game.content.validate import M, validate
from game.content.weapons import Weapons

YAML_SUFFIXES = (".yaml", ".yml")
_ASSET_MODELS: dict[str, type[Model]] = {
    "sections.yaml": SectionKinds,
    "tuning.yaml": Tuning,
    "looks.yaml": Looks,
    "theme.yaml": Theme,
    "keys.yaml": Keys,
    "sounds.yaml": Sounds,
    "weapons.yaml": Weapons,
    "factions.yaml": Factions,
    "generator.yaml": Recipes,
    "stations.yaml": Stations,
    "table.yaml": TableWorlds,
}


def shipped_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted(SECTORS.glob("*.yaml"))}


def shipped_arenas() -> list[Path]:
    return content_files(SECTORS / "arenas")


def rule_files() -> list[Path]:
    """The shipped content that decides how a flight goes, apart from its scenario."""
    tables = [
        ASSETS / f"{name}.yaml" for name in ("sections", "tuning", "generator", "weapons", "factions", "stations")
    ]
    return [*tables, *content_files(ASSETS / "ships"), *content_files(SECTORS / "cells")]


def find_scenario(name: str) -> Path:
    """A file of that name, or else the shipped scenario."""
    shipped = shipped_scenarios()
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
    return load_scenario(str(shipped_scenarios()[name]), seed)


def scenario_from(document: Document) -> Scenario:
    return _checked(document, Scenario, scenario_faults)


@cache
def shipped_sectors() -> list[SectorSpec]:
    documents = [read_document(path) for path in content_files(SECTORS / "cells")]
    sectors = [_checked(document, SectorSpec, sector_faults) for document in documents]
    for index, sector in enumerate(sectors):
        if twin := next((other for other in sectors[:index] if other.cell == sector.cell), None):
            raise ContentError(
                documents[index].fault(("cell",), f"expected a cell of its own, not that of {twin.name}")
            )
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


def check_file(path: Path) -> list[Fault]:
    """Every fault in a content file, whose kind is told by its place or its keys."""
    try:
        document = read_document(path)
        keys = document.data if isinstance(document.data, dict) else {}
        if path.resolve().parent == ASSETS and path.name in _ASSET_MODELS:
            validate(document, _ASSET_MODELS[path.name])
        elif "grid" in keys or "paint" in keys:
            validate(document, Design)
        elif "cell" in keys:
            _checked(document, SectorSpec, sector_faults)
        else:
            scenario_from(document)
    except ContentError as error:
        return error.faults
    return []


def _names_in(data: Any) -> Names:
    names = Names()
    names.add("design", designs())
    names.add("faction", factions().factions)
    names.add("difficulty", factions().difficulties)
    names.add("shipped scenario", shipped_scenarios())
    names.add("look", looks().worlds)
    for key in BODY_LISTS:
        names.add("body", _values(data, key, "id"))
    for within in ((), ("sectors",)):
        names.add("well", _values(data, *within, "wells", "id"))
        names.add("ship", _values(data, *within, "ships", "id"))
    names.add("beat", _values(data, "beats", "id"))
    for action in ("set", "add", "add_per_second"):
        names.add("variable", _values(data, "beats", "do", action, "variable"))
    return names


def _values(data: Any, *keys: str) -> Iterator[str]:
    """The texts under a chain of keys, through any lists, in data that may be of any shape."""
    if isinstance(data, list):
        for item in data:
            yield from _values(item, *keys)
    elif keys and isinstance(data, dict):
        yield from _values(data.get(keys[0]), *keys[1:])
    elif not keys and isinstance(data, str):
        yield data
