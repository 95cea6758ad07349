"""The forms that change one of the sandbox's worlds or ships, as the board looks on."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

import pygame
from pygame import Event

from game.content.boards import DIAMETERS, EDGE, GRAVITIES, MAX_THRUST, NOTCH, TableWorld, authored_worlds
from game.content.designs import designs
from game.content.looks import looks
from game.content.theme import theme
from game.plotting.arranging import Handle, placed, removed
from game.plotting.table import Table
from game.plotting.zones import World
from game.ui.controls import nav_of
from game.ui.menu import Choice, Entry, Item, back
from game.ui.screen import Shell
from game.ui.table.menus import Aside
from game.view.hud.sheet import Sheet
from game.view.table.panels import add_zones

_PLACES = -EDGE, EDGE
_ROUND = 1, 1.2, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9  # what the arrows step through in each power of ten


class Host(Protocol):
    @property
    def table(self) -> Table: ...
    def edit(self, table: Table, by: object = None) -> None: ...


def _by_notch(value: float, way: int) -> float:
    return way * NOTCH * (math.floor(way * value / NOTCH) + 1)


def _by_round_number(least: float, value: float, way: int) -> float:
    ladder = [0.0, *(round(least * each * 10**power, 6) for power in range(7) for each in _ROUND)]
    return next((rung for rung in ladder[::way] if way * (rung - value) > 0), value)


class Number(Choice[float]):
    """Stepped by the arrows like any choice, or typed."""

    def __init__(
        self,
        label: str,
        value: float,
        limits: tuple[float, float],
        changed: Callable[[float], object],
        stepped: Callable[[float, int], float] = _by_notch,
    ) -> None:
        super().__init__(label, (), value, changed, lambda number: f"{round(number, 3) + 0.0:,.10g}")
        self._limits, self._stepped = limits, stepped
        self._entry = Entry(
            label, self.note, allows=lambda text: all(sign in "0123456789.-" for sign in text), limit=10
        )

    def turn(self, step: int, wrap: bool = False) -> None:
        self.pick(min(max(self._stepped(self.value, step), self._limits[0]), self._limits[1]))
        self.settle()

    def take(self, event: Event) -> bool:
        """What is typed applies as soon as it is a number within the limits."""
        if not self._entry.take(event):
            return False
        try:
            number = float(self._entry.value.replace(",", ""))
        except ValueError:
            number = math.nan
        low, high = self._limits
        if fits := low <= number <= high:
            self.pick(number)
        self.note, self.about = f"{self._entry.value}|", f"Type a number from {low:,.10g} to {high:,.10g}." * (not fits)
        return True

    def settle(self) -> None:
        self.note, self.about = self._show(self.value), ""
        self._entry.offer(self.note)


class _Editor(Aside):
    def __init__(self, shell: Shell, host: Host, handle: Handle, name: str) -> None:
        super().__init__(shell, handle.kind.title(), [])
        self._host, self._piece, self._name = host, handle, Entry("Name", name, shell.pop, limit=24)

    def _list(self, items: Sequence[Item]) -> None:
        at = self._piece.place(self._host.table)
        place = [
            Number("Across, inches", at.real, _PLACES, lambda x: self._place(x, None)),
            Number("Up, inches", at.imag, _PLACES, lambda y: self._place(None, y)),
        ]
        self.items = [*items, *place, self._name, Item("Remove", self._remove), back(self.shell, "Done")]

    def _place(self, x: float | None, y: float | None) -> None:
        at = self._piece.place(self._host.table)
        to = complex(at.real if x is None else x, at.imag if y is None else y)
        self._host.edit(placed(self._host.table, self._piece, to), self)

    def _remove(self) -> None:
        self._host.edit(removed(self._host.table, self._piece))
        self.shell.pop()

    def change(self, key: str, value: Any) -> None:
        raise NotImplementedError

    def handle(self, event: Event) -> None:
        lit, name = self.items[self.chosen], self._name.value
        if isinstance(lit, Number) and lit.take(event):
            return
        if isinstance(lit, Number) and nav_of(event) == "confirm":
            self.chosen += 1
        else:
            super().handle(event)
        if isinstance(lit, Number) and (lit is not self.items[self.chosen] or event.type == pygame.MOUSEBUTTONDOWN):
            lit.settle()
        if self._name.value != name and self._name.value.strip():
            self.change("name", self._name.value.strip())


class WorldEditor(_Editor):
    def __init__(self, shell: Shell, host: Host, number: int) -> None:
        world = host.table.worlds[number]
        super().__init__(shell, host, Handle("world", number), world.name)
        source = authored_worlds()[world.spec.kind] if world.spec.kind else world.spec
        self._size = {"diameter": source.diameter or 0.0, "gravity": source.gravity or 0.0}
        diameter, gravity = self._size.values()
        self._list(
            [
                Number(
                    "Diameter, km",
                    diameter,
                    DIAMETERS,
                    partial(self._resize, "diameter"),
                    partial(_by_round_number, 100),
                ),
                Number(
                    "Gravity, g", gravity, GRAVITIES, partial(self._resize, "gravity"), partial(_by_round_number, 0.01)
                ),
                Choice("Look", list(looks().worlds), world.look, partial(self.change, "look")),
            ]
        )

    @property
    def _world(self) -> World:
        return self._host.table.worlds[self._piece.number]

    def _resize(self, key: str, value: float) -> None:
        """An authored world becomes a custom one, with the formula's zones."""
        self._size[key], world = value, self._world
        self._put(
            TableWorld.model_validate({"at": world.spec.at, "name": world.name, "look": world.look, **self._size})
        )

    def change(self, key: str, value: Any) -> None:
        self._put(self._world.spec.model_copy(update={key: value}))

    def _put(self, spec: TableWorld) -> None:
        self._host.edit(self._host.table.with_world(self._piece.number, World.of(spec)), self)

    def fill(self, sheet: Sheet) -> None:
        sheet.gap(4)
        sheet.caption("Authored zones" if self._world.spec.kind else "Zones, from diameter and gravity", theme().dust)
        add_zones(sheet, [self._world], named=False)


class ShipEditor(_Editor):
    def __init__(self, shell: Shell, host: Host, number: int) -> None:
        ship = host.table.ships[number]
        super().__init__(shell, host, Handle("ship", number), ship.name)
        self._list(
            [
                Number("Thrust", ship.thrust, (0.0, MAX_THRUST), partial(self.change, "thrust")),
                Number("Vector across", ship.vector.real, _PLACES, lambda x: self._aim(complex(x, self._vector.imag))),
                Number("Vector up", ship.vector.imag, _PLACES, lambda y: self._aim(complex(self._vector.real, y))),
                Choice("Hull", list(designs()), ship.design, partial(self.change, "design")),
            ]
        )

    @property
    def _vector(self) -> complex:
        return self._host.table.ships[self._piece.number].vector

    def _aim(self, vector: complex) -> None:
        self.change("vector", vector)

    def change(self, key: str, value: Any) -> None:
        table, number = self._host.table, self._piece.number
        ship = table.ships[number]._replace(**{key: value})
        self._host.edit(table.with_ship(number, ship).steered(number, ship.burn), self)
