"""Benchmark scenes for what lies round the flight: every screen, saving, and every command."""

import gc
import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from game.content.library import load_shipped
from game.content.shipped import home
from game.play.flight import Flight
from game.play.recording import Recorder
from game.sim.units import DT, ticks_in
from game.ui import slots
from tools import baselines
from tools.rig import SIZE, Rig, Row, timed
from tools.shots.tour import tour

PROFILE = "modify_by_size: true\nwater: {mean: 3, min: 1, jump: 0.3, width: 2}\n"


def screens(seed: int) -> Iterator[Row]:
    for name, player in tour(SIZE):
        yield timed("screens", partial(player.top.draw, player.surface, DT), 100) | {"load": {"screen": name}}


def saving(seed: int) -> Iterator[Row]:
    """A quicksave every half second, in streamed space and then with ten times as many bodies."""
    crowded = baselines.orbiting_rocks(20_000, seed).model_copy(update={"ships": load_shipped("inspection").ships})
    for scenario in (load_shipped("free-flight", seed), crowded):
        rig = Rig(scenario)
        for _ in range(baselines.SETTLE_TICKS):
            rig.screen.tick()

        def frame(rig: Rig = rig) -> None:
            if rig.sim.tick % 30 == 0:
                rig.screen.act("quicksave")
            rig.frame()

        row = timed("save", frame, 600)
        rig.shell.saver.report(wait=True)
        file = slots.saves()[0]
        start = perf_counter()
        rig.screen.act("quickload")
        assert rig.shell.screens[-1] is not rig.screen
        load = {"bodies": len(rig.sim.bodies.row_of), "kb": file.path.stat().st_size >> 10}
        yield row | {"loading_ms": round(1000 * (perf_counter() - start)), "load": load}
        gc.unfreeze()


def _command_lines(seed: int, times: int, folder: Path) -> Iterator[tuple[str, list[object]]]:
    scenario, profile, recording = (folder / name for name in ("rocks.yaml", "profile.yaml", "recording.json"))
    rocks = baselines.orbiting_rocks(2000 * times, seed)
    scenario.write_text(json.dumps(rocks.model_dump(mode="json", exclude_unset=True), indent=0))
    profile.write_text(PROFILE)
    recorder = Recorder(Flight(load_shipped("free-flight", seed)))
    for _ in range(ticks_in(30 * times)):
        recorder.step()
    recording.write_text(recorder.to_json())
    yield f"{2000 * times} rocks", ["check", scenario]
    yield f"{2000 * times} rocks for 30 s", ["run", scenario, "--seconds", 30]
    yield f"{30 * times} s", ["replay", recording, "--verify"]
    yield (
        f"{(span := 2 if times == 1 else 7) * 4 * (span + 1) + 1} cells",
        ["sector", "--seed", seed, "--cell", 3, 4, "--span", span],
    )
    yield (
        f"{10_000 * times} sites",
        ["yields", profile, "--kg", 1e17, "--density", 2, "--rate", 1, "--sites", 10_000 * times],
    )
    if times == 1:
        yield "Earth", ["zones", "--diameter", 12700, "--gravity", 1]
        yield "scenario", ["schema", "scenario"]
        yield "all that is shipped", ["check"]


def commands(seed: int) -> Iterator[Row]:
    """Whole runs of `wellward`, on a usual input and on one ten times the size."""
    for times in (1, 10):
        for size, words in _command_lines(seed, times, home()):

            def run(words: list[object] = words) -> None:
                subprocess.run([sys.executable, "-m", "game", *map(str, words)], stdout=subprocess.DEVNULL, check=True)

            yield timed(f"wellward {words[0]}, {size}", run, 3) | {"load": {"input": size}}
