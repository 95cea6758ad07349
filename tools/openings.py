"""Benchmark scenes for the frame in which a screen opens: the press, the building and the first drawing."""

import gc
import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import perf_counter
from unittest.mock import patch

from game.content.library import load_shipped
from game.content.shipped import ASSETS, SECTORS, home
from game.play.flight import Flight
from game.play.recording import Recorder
from game.play.saves import Save
from game.play.snapshot import capture
from game.plotting.puzzles import shipped_puzzle_files
from game.sim.command import Command
from game.sim.units import ticks_in
from game.ui import archive, slots
from game.ui.table.boards import BOARDS
from tools.player import Player
from tools.rig import SIZE, Row, figures_of
from tools.shots.tour import newcomer, tour
from tools.table_scene import full_board

SAVES, REPLAYS, MODS, SHELVED = 20, 30, 3, 5  # what a keen player has
FOLLOWING = 3  # frames that are timed too, so that work which is only put off still counts
LISTS = (
    ("Load",),
    ("Replays",),
    ("Mods",),
    ("Missions",),
    ("Skirmish",),
    ("Free Flight",),
    ("New game",),
    ("Plotting table", "Sandbox", "menu", "Open a board"),
    ("Plotting table", "Sandbox", "menu", "Save the board"),
    ("Continue", "menu", "Save"),
)


def _ms_of(step: Callable[[], object]) -> float:
    start = perf_counter()
    step()
    return 1000 * (perf_counter() - start)


@contextmanager
def _stopwatch(scene: str) -> Iterator[list[Row]]:
    """Gives a row for each key press that brings another screen to the top."""
    rows, press = list[Row](), Player.press

    def timed_press(player: Player, *names: str) -> None:
        for name in names:
            before, times = player.top, [_ms_of(partial(press, player, name))]
            if (top := player.top) is not before:
                times += [_ms_of(player.look) for _ in range(FOLLOWING)]
                screen = f"{type(top).__name__} {getattr(top, 'title', '')}".strip()
                rows.append({"scene": scene, **figures_of(times), "times": times, "load": {"screen": screen}})

    with patch.object(Player, "press", timed_press):
        yield rows


def opening(seed: int) -> Iterator[Row]:
    with _stopwatch("opening") as rows:
        for _ in tour(SIZE):
            gc.freeze()  # as the game does after loading
    yield from rows


def crowded(seed: int) -> Iterator[Row]:
    """The lists, with the usual number of files and with ten times as many."""
    for times in (1, 10):
        with newcomer(SIZE, partial(_fill_folder, seed, times)) as player, _stopwatch(f"crowded ×{times}") as rows:
            gc.freeze()
            for path in LISTS:
                for step in path:
                    player.wait(0.5)
                    player.press(step) if step == "menu" else player.choose(step)
                player.shell.pop(1)
        yield from rows


def _fill_folder(seed: int, times: int) -> None:
    recorder = Recorder(Flight(load_shipped("inspection", seed)))
    for tick in range(ticks_in(60)):
        recorder.step(Command(heading=tick / 1000))  # steered by mouse, which makes the largest recordings
    save, recording = Save(mode="flight", flight=capture(recorder.flight)), recorder.to_json()
    for number in range(SAVES * times):
        slots.write_save(slots.Slot("named", f"Save {number}"), save, "Inspection, 1:00")
    for _ in range(REPLAYS * times):
        archive.write_new("recordings", "Inspection", ".json", recording)
    parts = ASSETS / "ships" / "corvette.yaml", SECTORS / "proving-ground.yaml", shipped_puzzle_files()[-1]
    for number in range(MODS * times):
        (mod := home() / "mods" / f"mod {number}").mkdir(parents=True)
        for part in parts:
            shutil.copy(part, mod / f"{part.stem}-{number}.yaml")
    boards = {f"Board {number}": full_board(seed + number).model_dump() for number in range(SHELVED * times)}
    archive.write_whole(home() / BOARDS, json.dumps({"boards": boards}, indent=1).encode())
