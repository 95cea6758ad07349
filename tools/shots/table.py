"""Brings up each of the plotting table's screens."""

from collections.abc import Iterator
from typing import Any

from game.ui.table.lobby import open_table


def screens(player: Any) -> Iterator[str]:
    player.shell.pop(1)
    open_table(player.shell)
    player.look()
    yield "table-puzzles"
    player.choose("Lesson")
    yield "table-lesson"
    player.press("step", "step", "step")
    yield "table-step"
    player.press("help")
    yield "table-rules"
    player.press("menu", *["turn"] * 4)
    player.wait(1)
    yield "table-result"
    player.choose("All puzzles")
    player.choose("Mars rendezvous")
    player.press("Down", "Down", "turn", "turn", "Up", "Up")
    player.wait(1)
    yield "table-puzzle"
    player.press("menu")
    yield "table-menu"
    player.choose("Leave")
    yield from _sandbox(player)


def _sandbox(player: Any) -> Iterator[str]:
    player.choose("Sandbox")
    player.press("turn", "turn", "turn", "Right", "Right")
    player.wait(1)
    yield "table-sandbox"
    player.press("add")
    player.choose("A custom world")
    yield "table-world"
    player.press("menu")
    yield "table-arranging"
    player.press("Tab", "Return")
    yield "table-ship"
    player.press("menu", "menu")
    player.choose("Save the board")
    yield "table-save"
