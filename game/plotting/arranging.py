"""Putting pieces on a table, moving them and taking them off."""

import cmath
from collections.abc import Sequence
from itertools import count
from typing import Literal, NamedTuple

from game.content.boards import NOTCH, TableWorld
from game.plotting.moves import Ship, on_table
from game.plotting.table import Table, pair
from game.plotting.zones import World

ELBOW_ROOM = 7.0  # inches between a new piece and the others
GOLDEN_ANGLE = 2.4  # radians between the places tried, which then never line up


class Handle(NamedTuple):
    """Something that can be picked and moved."""

    kind: Literal["counter", "ship", "vector", "world"]
    number: int

    def is_on(self, table: Table) -> bool:
        return self.number < len(table.worlds if self.kind == "world" else table.ships)

    def place(self, table: Table) -> complex:
        if self.kind == "world":
            return table.worlds[self.number].at
        ship = table.ships[self.number]
        return ship.at + (self.kind != "ship") * ship.vector + (self.kind == "counter") * ship.burn


def snapped(place: complex) -> complex:
    return on_table(NOTCH * complex(round(place.real / NOTCH), round(place.imag / NOTCH)))


def placed(table: Table, handle: Handle, to: complex) -> Table:
    """A ship that is put somewhere else starts afresh there."""
    if handle.kind == "world":
        spec = table.worlds[handle.number].spec
        return table.with_world(handle.number, World.of(spec.model_copy(update={"at": pair(on_table(to))})))
    ship = table.ships[handle.number]
    if handle.kind == "ship":
        return table.with_ship(handle.number, ship._replace(at=on_table(to), trail=(), fate=""))
    return table.with_ship(handle.number, ship._replace(vector=on_table(to - ship.at)))


def removed(table: Table, handle: Handle) -> Table:
    number = handle.number
    if handle.kind == "world":
        return table._replace(worlds=table.worlds[:number] + table.worlds[number + 1 :])
    return table._replace(ships=table.ships[:number] + table.ships[number + 1 :])


def with_new_world(table: Table, spec: TableWorld, near: complex) -> Table:
    changes = {"at": pair(_free_place(table, near, spec.radius)), "name": _free_name(table.worlds, spec.title)}
    return table._replace(worlds=(*table.worlds, World.of(spec.model_copy(update=changes))))


def with_new_ship(table: Table, near: complex) -> Table:
    ship = Ship(_free_name(table.ships, "Ship"), _free_place(table, near, 0.0), 4 + 0j, 2.0)
    return table._replace(ships=(*table.ships, ship))


def _free_name(pieces: Sequence[World | Ship], stem: str) -> str:
    names = (f"{stem} {number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if all(piece.name != name for piece in pieces))


def _free_place(table: Table, near: complex, radius: float) -> complex:
    """On a table with no room left, `near` itself."""
    others = [(world.at, world.radius) for world in table.worlds] + [(ship.at, 0.0) for ship in table.ships]
    places = (snapped(near + cmath.rect(1.02**step * 10 - 10, GOLDEN_ANGLE * step)) for step in range(300))
    free = (place for place in places if all(abs(place - at) >= radius + size + ELBOW_ROOM for at, size in others))
    return next(free, snapped(near))
