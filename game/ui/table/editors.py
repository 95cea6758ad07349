"""The forms that change one of the sandbox's worlds or ships, as the board looks on."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

import pygame
from pygame import Event

from game.content.boards import DIAMETERS, EDGE, GRAVITIES, MAX_THRUST, TableWorld, authored_worlds
from game.content.designs import designs
from game.content.looks import looks
from game.content.theme import theme
from game.plotting.arranging import Handle, placed, removed
from game.plotting.table import Table
from game.plotting.zones import World
from game.ui.controls import nav_of
from game.ui.items import Choice, Entry, Item
from game.ui.menu import back
from game.ui.screen import Shell
from game.ui.table.menus import Aside
from game.ui.table.number import Number, by_round_number
from game.view.hud.sheet import Sheet
from game.view.ink import Style, literal
from game.view.table.panels import add_zones
from game.view.table.wording import overlap

_PLACES = -EDGE, EDGE
_SIZES = {"diameter": ("Diameter, km", DIAMETERS, 100), "gravity": ("Gravity, g", GRAVITIES, 0.01)}  # and least step


class Host(Protocol):
    @property
    def table(self) -> Table: ...
    def edit(self, table: Table, by: object = None) -> None: ...


class _Editor(Aside):
    def __init__(self, shell: Shell, host: Host, handle: Handle, name: str) -> None:
        super().__init__(shell, handle.kind.title(), [])
        self._host, self._piece, self._name = host, handle, Entry("Name", name, shell.pop, limit=24)

    def _list(self, items: Sequence[Item]) -> None:
        at = self._piece.place(self._host.table)
        place = [
            Number("Place, x", at.real, _PLACES, lambda x: self._place(x, None)),
            Number("Place, y", at.imag, _PLACES, lambda y: self._place(None, y)),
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
            self.chosen += lit.typed and not lit.refused
        else:
            super().handle(event)
        if isinstance(lit, Number) and (lit is not self.items[self.chosen] or event.type == pygame.MOUSEBUTTONDOWN):
            lit.settle()
        if self._name.value != name and self._name.value.strip():
            self.change("name", self._name.value.strip())

    def fill(self, sheet: Sheet) -> None:
        """Two lines of help or warning, always as tall, so that the rows keep still."""
        lit, text, colour = self.items[self.chosen], literal(overlap(self._host.table)), theme().danger
        if isinstance(lit, Number) and lit.refused:
            text = f"That must be a number {lit.span}. It stays as it was."
        elif not text:
            colour = theme().dim
            text = f"Type a number {lit.span}, or step it with {{arrows}}" if isinstance(lit, Number) else ""
        lines = sheet.ink.paragraph(text, Style.BODY, colour, sheet.inner)
        sheet.add(max(lines.height, sheet.ink.px(62)), lambda row: sheet.ink.place(lines, row.midleft, "midleft"))


class WorldEditor(_Editor):
    def __init__(self, shell: Shell, host: Host, number: int) -> None:
        world = host.table.worlds[number]
        super().__init__(shell, host, Handle("world", number), world.name)
        source = authored_worlds()[world.spec.kind] if world.spec.kind else world.spec
        self._size = {"diameter": source.diameter or 0.0, "gravity": source.gravity or 0.0}
        self._at_first = dict(self._size), world.spec.kind
        sizes = [
            Number(label, self._size[key], limits, partial(self._resize, key), partial(by_round_number, least))
            for key, (label, limits, least) in _SIZES.items()
        ]
        self._list([*sizes, Choice("Look", list(looks().worlds), world.look, partial(self.change, "look"))])

    @property
    def _world(self) -> World:
        return self._host.table.worlds[self._piece.number]

    def _resize(self, key: str, value: float) -> None:
        """An authored world becomes a custom one, with the formula's zones, unless its figures are put back."""
        self._size[key], world = value, self._world
        size, kind = self._at_first
        source = {"kind": kind} if kind and size == self._size else self._size
        self._put(TableWorld.model_validate({"at": world.spec.at, "name": world.name, "look": world.look, **source}))

    def change(self, key: str, value: Any) -> None:
        self._put(self._world.spec.model_copy(update={key: value}))

    def _put(self, spec: TableWorld) -> None:
        self._host.edit(self._host.table.with_world(self._piece.number, World.of(spec)), self)

    def fill(self, sheet: Sheet) -> None:
        sheet.gap(4)
        sheet.caption("Pull in each zone", theme().dust)
        add_zones(sheet, [self._world], named=False)
        super().fill(sheet)


class ShipEditor(_Editor):
    def __init__(self, shell: Shell, host: Host, number: int) -> None:
        ship = host.table.ships[number]
        super().__init__(shell, host, Handle("ship", number), ship.name)
        self._list(
            [
                Number("Thrust", ship.thrust, (0.0, MAX_THRUST), partial(self.change, "thrust")),
                Number("Vector, x", ship.vector.real, _PLACES, lambda x: self._aim(complex(x, self._vector.imag))),
                Number("Vector, y", ship.vector.imag, _PLACES, lambda y: self._aim(complex(self._vector.real, y))),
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
