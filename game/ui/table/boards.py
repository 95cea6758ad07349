"""The sandbox's saved boards."""

from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from itertools import count
from typing import Any

from pydantic import BaseModel, ValidationError
from pygame import Surface

from game.content.boards import Board, PlayedShip, TableWorld
from game.content.plurals import counted
from game.content.theme import theme
from game.plotting.table import Table
from game.ui.items import Entry, Item
from game.ui.menu import back
from game.ui.screen import Shell
from game.ui.table.menus import Aside
from game.view.ink import literal
from game.view.table.table_view import TableView

BOARDS, LAST = "table/boards.json", "table/sandbox.json"
MAX_BOARDS = 50  # full ones then come to about 5 MB, which is still read back
FIRST_BOARD = Board(
    worlds=(TableWorld(kind="earth"), TableWorld(kind="moon", at=(29, 5))),
    ships=(PlayedShip(name="Cutter", at=(0, 9.5), vector=(6, 2), thrust=2),),
)


class _Shelved(BaseModel, extra="allow"):
    worlds: list[Any] = []
    ships: list[Any] = []

    @cached_property
    def board(self) -> Board | None:
        """Unless it is damaged."""
        try:
            return Board.model_validate(self.model_dump())
        except ValidationError:
            return None


class Shelf(BaseModel):
    """A board is checked only when it is looked at, so that a full shelf opens at once."""

    boards: dict[str, _Shelved] = {}


class LastBoard(BaseModel):
    board: Board = FIRST_BOARD


def last_board(shell: Shell) -> Board:
    """The sandbox as it was left."""
    return shell.read(LAST, LastBoard).board


def keep_board(shell: Shell, board: Board) -> None:
    shell.write(LAST, LastBoard(board=board))


def _summary(shelved: _Shelved) -> str:
    return f"{counted(len(shelved.worlds), 'world')}, {counted(len(shelved.ships), 'ship')}"


_table_of = lru_cache(maxsize=1)(Table.of_board)


class SaveBoard(Aside):
    def __init__(self, shell: Shell, board: Board, saved: Callable[[str], None]) -> None:
        self._board, self._saved, self._shelf = board, saved, shell.read(BOARDS, Shelf)
        free = next(name for number in count(1) if (name := f"Board {number}") not in self._shelf.boards)
        self._name, self._button = Entry("Name", free, self._save, limit=40), Item("Save", self._save)
        super().__init__(shell, "Save the board", [self._name, self._button, back(shell)])

    def update(self, dt: float) -> None:
        taken = self._name.value.strip() in self._shelf.boards
        self._button.label = "Replace the board of that name" if taken else "Save"

    def _save(self) -> None:
        name, boards = self._name.value.strip(), self._shelf.boards
        if not name:
            self.text = "Type a name for it."
        elif name in boards and self.items[self.chosen] is self._name:
            self.chosen = self.items.index(self._button)  # replacing takes a second press
        elif name not in boards and len(boards) >= MAX_BOARDS:
            self.text = f"There is room for {MAX_BOARDS} boards. Replace one, or delete one first."
        elif self.shell.write(BOARDS, Shelf(boards=boards | {name: _Shelved(**self._board.model_dump())})):
            self._saved(name)


class OpenBoard(Aside):
    def __init__(self, shell: Shell, opened: Callable[[str, Board], None]) -> None:
        super().__init__(shell, "Saved boards", [])
        self._opened, self._view = opened, TableView(shell.scene)
        self.uncover()

    def uncover(self) -> None:
        boards = self.shell.read(BOARDS, Shelf).boards
        self._shelved, self._just_read = list(boards.values()), True
        self.text = "" if boards else "None yet."
        self.items = [
            Item(name, partial(self._ask, name, board), note=_summary(board)) for name, board in boards.items()
        ]
        self.items.append(back(self.shell))

    def draw_backdrop(self, surface: Surface, dt: float) -> None:
        just_read, self._just_read = self._just_read, False  # a full shelf and a full board would take over a frame
        if not just_read and self.chosen < len(self._shelved) and (board := self._shelved[self.chosen].board):
            self._view.preview(surface, _table_of(board), dt, self.width)
        else:
            super().draw_backdrop(surface, dt)

    def _ask(self, name: str, shelved: _Shelved) -> None:
        shell = self.shell
        sure = [back(shell, "Keep it"), Item("Delete it for good", partial(self._delete, name))]
        ask = partial(shell.push, Aside(shell, "Delete this board?", sure, literal(name), theme().danger))
        opening = [Item("Open", partial(self._opened, name, shelved.board))] if shelved.board else []
        text = _summary(shelved) if opening else "It is damaged, or from a newer version."
        shell.push(Aside(shell, name, [*opening, Item("Delete", ask), back(shell)], text))

    def _delete(self, name: str) -> None:
        shelf = self.shell.read(BOARDS, Shelf)
        shelf.boards.pop(name, None)
        self.shell.write(BOARDS, shelf)
        self.shell.pop(self.shell.screens.index(self) + 1)
