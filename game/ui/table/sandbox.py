"""The sandbox: any worlds and ships, arranged and then played."""

from functools import partial

from game.content.boards import MAX_PIECES, NOTCH, Board, TableWorld, authored_worlds
from game.content.theme import theme
from game.plotting.arranging import Handle, placed, removed, snapped, with_new_ship, with_new_world
from game.plotting.table import Table
from game.ui.items import Item
from game.ui.menu import back
from game.ui.screen import Shell
from game.ui.table.boards import OpenBoard, SaveBoard, keep_board, last_board
from game.ui.table.editors import ShipEditor, WorldEditor
from game.ui.table.menus import Aside
from game.ui.table.tabletop import Tabletop
from game.view.hud.frame import Chip
from game.view.hud.notices import Notice
from game.view.hud.sheet import Sheet
from game.view.ink import Ink, literal
from game.view.table.panels import sandbox_panel
from game.view.table.table_view import Shown
from game.view.table.wording import overlap

CUSTOM = TableWorld(diameter=9000, gravity=0.6, look="ice")
NUDGE = 8  # px that a key moves a piece at least, so that a wide table can be crossed


class Sandbox(Tabletop):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, Table.of_board(last_board(shell)))
        self.arranging, self._picked, self._kept = not self.table.ships, Handle("ship", 0), self.table
        self._edited: tuple[object, Table] | None = None  # what made the last edit, and the table that it left
        self._news: tuple[str, Table] | None = None  # shown until the table changes
        self._overlap = overlap(self.table), self.table  # kept, since it takes every pair of pieces
        self.actions |= {"piece": self._toggle, "add": self._offer, "remove": self._remove, "confirm": self._edit}
        self.actions["next"] = partial(self._cycle, 1)

    @property
    def picked(self) -> Handle | None:
        if not self.arranging:
            return None
        return self._picked if self._picked.is_on(self.table) else next(iter(self.handles()), None)

    def handles(self) -> list[Handle]:
        ships = self.table.ships
        if not self.arranging:
            flying = [number for number, ship in enumerate(ships) if not ship.fate]
            return [*(Handle("counter", n) for n in flying), *(Handle("ship", n) for n in range(len(ships)))]
        pairs = ((Handle("ship", number), Handle("vector", number)) for number in range(len(ships)))
        return [
            *(handle for pair in pairs for handle in pair),
            *(Handle("world", n) for n in range(len(self.table.worlds))),
        ]

    def pick(self, handle: Handle) -> None:
        self._picked, self._edited = handle._replace(kind="ship") if handle.kind == "counter" else handle, None
        if handle.kind != "world":
            self.ship = handle.number
        self.refresh("ui_move")

    def drag(self, handle: Handle, to: complex) -> None:
        if not self.arranging:
            super().drag(handle, to)
            return
        origin = self.table.ships[handle.number].at if handle.kind == "vector" else 0j
        self.edit(placed(self.table, handle, origin + snapped(to - origin)), handle)

    def edit(self, table: Table, by: object = None) -> None:
        """A run of edits `by` the same thing is undone as one."""
        again = by is not None and self._edited == (by, self.table)
        if table != self.table:
            self.change(table, self.history.amend if again else self.history.do)
            self._edited = by, table

    def navigate(self, way: str) -> None:
        if way in ("next", "previous"):
            self.pointer.let_go()
            self._cycle(1 if way == "next" else -1)
        elif way == "confirm" and self.arranging:
            self._edit()
        else:
            super().navigate(way)

    def nudge(self, way: complex) -> None:
        if not self.arranging:
            super().nudge(way)
        elif (handle := self.picked) and (sight := self.view.sight):
            self.drag(handle, handle.place(self.table) + way * max(NOTCH, NUDGE / sight.view.scale))

    def step(self) -> None:
        self.arranging = False
        super().step()

    def play(self) -> None:
        self.arranging = False
        super().play()

    def _cycle(self, step: int) -> None:
        handles = self.handles() if self.arranging else [Handle("ship", n) for n in range(len(self.table.ships))]
        if handles:
            self.pick(handles[(handles.index(self.picked or Handle("ship", self.chosen or 0)) + step) % len(handles)])

    def _toggle(self) -> None:
        self.arranging = not self.arranging
        self.refresh("ui_choose")

    def _offer(self) -> None:
        table, near = self.table, self.view.middle
        worlds = {world.name: TableWorld(kind=kind) for kind, world in authored_worlds().items()}
        items = [Item("A ship", partial(self._add, with_new_ship(table, near)))] * (len(table.ships) < MAX_PIECES)
        for name, spec in (worlds | {"A custom world": CUSTOM}).items() if len(table.worlds) < MAX_PIECES else ():
            items.append(Item(name, partial(self._add, with_new_world(table, spec, near), spec is CUSTOM)))
        text = f"The table takes {MAX_PIECES} worlds and {MAX_PIECES} ships." * (len(items) < len(worlds) + 2)
        self.shell.push(Aside(self.shell, "Add", [*items, back(self.shell)], text))

    def _add(self, table: Table, to_edit: bool = False) -> None:
        ship = len(table.ships) > len(self.table.ships)
        self._resume(table)
        self.arranging = True
        self.pick(Handle("ship", len(table.ships) - 1) if ship else Handle("world", len(table.worlds) - 1))
        if to_edit:
            self._edit()

    def _remove(self) -> None:
        if handle := self.picked:
            self.edit(removed(self.table, handle))

    def _edit(self) -> None:
        if (handle := self.picked) is None:
            self._offer()
            return
        editor = WorldEditor if handle.kind == "world" else ShipEditor
        self.shell.push(editor(self.shell, self, handle.number))

    def _resume(self, table: Table, news: str = "") -> None:
        self.shell.pop(self.shell.screens.index(self) + 1)
        self.edit(table)
        self._news = (news, self.table) if news else None

    def _saved(self, name: str) -> None:
        self._resume(self.table, f"Saved as {literal(name)}.")

    def _open(self, name: str, board: Board) -> None:
        self._resume(Table.of_board(board), f"{literal(name)} is on the table. {{undo}} brings back what was there.")
        self.arranging = not self.table.ships
        self.view.camera.reframe()

    def menu_items(self) -> list[Item]:
        shell = self.shell
        return [
            self.shortcut("Back to playing" if self.arranging else "Arrange the pieces", "piece"),
            self.shortcut("Add a world or a ship", "add"),
            Item("Save the board", lambda: shell.push(SaveBoard(shell, self.table.as_board(), self._saved))),
            Item("Open a board", lambda: shell.push(OpenBoard(shell, self._open))),
            Item("Clear the table", partial(self._open, "Nothing", Board())),
        ]

    def brief(self, ink: Ink) -> Sheet:
        return sandbox_panel(ink, self.view.forecast(self.table, self.chosen), self.arranging, self.picked)

    def banner(self) -> Notice | None:
        if self._news and self._news[1] is self.table and not self.part:
            return Notice(self._news[0], theme().good)
        if self._overlap[1] is not self.table:
            self._overlap = overlap(self.table), self.table
        warning = "" if self.part else self._overlap[0]
        return Notice(literal(warning), theme().danger) if warning else super().banner()

    def shown(self) -> Shown:
        shown, add = super().shown(), Chip("add", "ADD")
        if self.arranging:
            chips = [
                Chip("piece", "DONE", lit=True),
                add,
                *[Chip("confirm", "EDIT"), Chip("remove", "REMOVE")] * bool(self.picked),
            ]
            minor = [Chip("next", "next piece"), Chip("undo", "undo"), Chip("redo", "redo"), *shown.minor_chips]
            return shown._replace(handle=self.picked, chips=chips, minor_chips=minor)
        minor = [*[Chip("next", "next ship")] * (len(self.table.ships) > 1), Chip("add", "add"), *shown.minor_chips]
        return shown._replace(chips=[*shown.chips, Chip("piece", "ARRANGE")], minor_chips=minor)

    def cover(self) -> None:
        super().cover()
        self._keep()

    def interrupt(self) -> None:
        super().interrupt()
        self._keep()

    def close(self, replaced: bool) -> None:
        self._keep()

    def _keep(self) -> None:
        if self.table is not self._kept:
            self._kept = self.table
            keep_board(self.shell, self.table.as_board())
