"""The benchmark's scene for the plotting table: a puzzle, and then the fullest sandbox."""

import cmath
import math
import random
from collections.abc import Iterator
from itertools import count

import pygame

from game.content.boards import MAX_PIECES, Board, PlayedShip, TableWorld
from game.content.document import read_document
from game.plotting.arranging import Handle
from game.plotting.puzzles import checked_puzzle, shipped_puzzle_files
from game.plotting.table import Table, pair
from game.sim.units import DT
from game.ui.screen import Shell
from game.ui.table.sandbox import Sandbox
from game.ui.table.solving import Solving
from game.ui.table.tabletop import Tabletop
from game.view.scene import Scene
from tools.rig import SIZE, Row, speaker, timed

FRAMES = 300
SPACING = 26  # inches between worlds, at which their zones overlap


def table(seed: int) -> Iterator[Row]:
    shell, surface = Shell(Scene(), speaker()), pygame.Surface(SIZE, depth=32)
    puzzle = checked_puzzle(read_document(next(path for path in shipped_puzzle_files() if "moon" in path.name)))
    sandbox = Sandbox(shell)
    sandbox.edit(Table.of_board(full_board(seed)))
    for screen in (Solving(shell, puzzle), sandbox):
        shell.pop(0)
        shell.push(screen)
        shell.frame(surface, DT)
        shell.scene.globes.wait()
        for doing in ("plotting", "playing", "zooming", *["arranging"] * (screen is sandbox)):
            yield _timed(screen, surface, doing)


def _timed(screen: Tabletop, surface: pygame.Surface, doing: str) -> Row:
    frames = count()

    def frame() -> None:
        number = next(frames)
        if doing == "plotting":
            screen.steer(cmath.rect(2, number))
        elif doing == "playing" and number % 25 == 0:
            screen.act("turn" if number < FRAMES / 2 else "undo")
        elif doing == "zooming":
            screen.zoom(1.03 ** math.copysign(1, math.cos(math.tau * number / FRAMES)))
        elif doing == "arranging" and isinstance(screen, Sandbox):
            screen.arranging = True
            screen.drag(Handle("world", 0), cmath.rect(10, number / 10))
        screen.shell.frame(surface, DT)

    screen.view.camera.reframe()
    load = {"worlds": len(screen.table.worlds), "ships": len(screen.table.ships), "doing": doing}
    return timed("table", frame, FRAMES) | {"load": load}


def full_board(seed: int) -> Board:
    dice = random.Random(seed)
    places = [SPACING * complex(number % 6, number // 6) for number in range(MAX_PIECES)]
    worlds = (
        TableWorld(name=f"World {n}", at=pair(at), diameter=dice.uniform(8000, 13_000), gravity=1, look="ice")
        for n, at in enumerate(places)
    )
    ships = (PlayedShip(name=f"Ship {n}", at=pair(at + 9.5j), vector=(5.5, 1), thrust=2) for n, at in enumerate(places))
    return Board(worlds=tuple(worlds), ships=tuple(ships))
