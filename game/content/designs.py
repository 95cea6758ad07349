"""Ship designs: sections on a grid, nose to the right."""

from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field, StringConstraints, field_validator

from game.content.document import read_document
from game.content.faults import ContentError, quote
from game.content.fields import AnyCase, Colour, Model, Name, NonNegative, Positive
from game.content.law import MIN_DRIVE
from game.content.mods import from_mods, mod_documents, name_of
from game.content.shipped import ASSETS, read_asset
from game.content.validate import validate

SECTION_SIZE = 4.0  # m along a side: a cutter is then some 30 m long
MAX_GRID = 40  # sections each way: bounds a ship's colliders and its art
EMPTY = ". "


class SectionKind(Model):
    name: Name
    role: Annotated[Literal["hull", "drive", "controller", "rcs", "weapon"], AnyCase]
    mass: Positive  # kg
    health: Positive
    thrust: NonNegative = 0.0  # N: forward for a drive, in any direction for RCS
    turn_thrust: NonNegative = 0.0  # N, fired in couples: more torque the farther from the centre of mass
    capacity: NonNegative = 0.0  # kg of cargo
    weapon: str | None = None
    torque: NonNegative = 0.0  # N·m from a reaction wheel, wherever it sits


class SectionKinds(Model):
    sections: dict[Annotated[str, StringConstraints(min_length=1, max_length=1)], SectionKind]


@cache
def section_kinds() -> dict[str, SectionKind]:
    """By the lower-case letter that stands for each in a grid."""
    return read_asset("sections.yaml", SectionKinds).sections


class Section(NamedTuple):
    column: int  # grows toward the nose
    row: int  # grows to port, which is up when the nose points right
    kind: SectionKind


class Paint(Model):
    hull: Colour = (200, 208, 218)
    trim: Colour = (242, 169, 59)


def _known_letters(row: str) -> str:
    if unknown := set(row.lower()) - {*section_kinds(), *EMPTY}:
        letters = ", ".join(section_kinds()).upper()
        raise ValueError(f"expected the letters {letters} or '.', not {quote(''.join(sorted(unknown)))}")
    return row


Row = Annotated[str, StringConstraints(max_length=MAX_GRID), AfterValidator(_known_letters)]


class Design(Model):
    name: Name
    paint: Paint = Paint()
    listed: bool = True  # in the menus of Free Flight and Skirmish
    grid: Annotated[tuple[Row, ...], Field(max_length=MAX_GRID)]

    def __hash__(self) -> int:
        return hash((self.grid, self.paint.trim))  # it keys caches that are read many times a frame

    @cached_property
    def sections(self) -> tuple[Section, ...]:
        return _sections_of(self.grid)

    @field_validator("grid")
    @classmethod
    def _can_fly(cls, grid: tuple[str, ...]) -> tuple[str, ...]:
        sections = _sections_of(grid)
        if missing := {"controller", "drive", "rcs"} - {section.kind.role for section in sections}:
            raise ValueError(f"expected at least one section of each role, but has no {min(missing)}")
        if len(joined_pieces(sections, range(len(sections)))) > 1:
            raise ValueError("expected one piece, with every section joined to another along a side")
        thrust = sum(section.kind.thrust for section in sections if section.kind.role == "drive")
        drive = thrust / sum(section.kind.mass + section.kind.capacity for section in sections)
        if drive < MIN_DRIVE:
            raise ValueError(f"expected at least {MIN_DRIVE:g} m/s² fully laden, to escape any well, not {drive:.1f}")
        return grid


def _sections_of(grid: tuple[str, ...]) -> tuple[Section, ...]:
    return tuple(
        Section(column, row, section_kinds()[letter])
        for row, line in enumerate(reversed(grid))
        for column, letter in enumerate(line.lower())
        if letter not in EMPTY
    )


def joined_pieces(sections: tuple[Section, ...], among: Iterable[int]) -> list[tuple[int, ...]]:
    """Groups some sections, by number, into those that are joined along their sides."""
    unreached, pieces = {sections[i][:2]: i for i in among}, []
    while unreached:
        piece = [unreached.popitem()[1]]
        for i in piece:
            column, row, _ = sections[i]
            beside = (column + 1, row), (column - 1, row), (column, row + 1), (column, row - 1)
            piece += [unreached.pop(place) for place in beside if place in unreached]
        pieces.append(tuple(sorted(piece)))
    return pieces


@cache
def repainted(design: Design, trim: tuple[int, int, int]) -> Design:
    return design.model_copy(update={"paint": Paint(hull=design.paint.hull, trim=trim)})


@from_mods
def design_files() -> dict[str, Path]:
    """By name: the shipped ones, and then those of mods."""
    files = {path.stem: path for path in sorted((ASSETS / "ships").glob("*.yaml"))}
    for path, _ in mod_documents("design"):
        files.setdefault(name_of(path), path)
    return files


@from_mods
def designs() -> dict[str, Design]:
    """A mod's design that has a fault is left out."""
    found = {}
    for name, path in design_files().items():
        try:
            found[name] = validate(read_document(path), Design)
        except ContentError:
            if path.is_relative_to(ASSETS):
                raise
    return found
