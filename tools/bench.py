"""Times the tick beside its two baselines, and whole frames at 1080p."""

import argparse
import gc
import json
import math
import os
import resource
import sys
import tempfile
from collections.abc import Callable, Iterator
from time import perf_counter
from typing import Any

import numpy as np

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.app.warm_up import STAGES
from game.content.cells import CELL
from game.content.library import load_scenario
from game.content.orders import Order
from game.play.flight import Flight
from game.sim.units import DT, ticks_in
from game.ui.flying import Flying
from game.ui.screen import Shell
from game.view.camera import FARTHEST, NEAREST
from game.view.scene import Scene
from game.view.star_map import FARTHEST as MAP_FARTHEST
from game.view.star_map import NEAREST as MAP_NEAREST
from tools import baselines

SIZE = 1920, 1080
SETTLE_TICKS = 60  # not timed: overlaps of the random start come apart
Row = dict[str, Any]


def timed(scene: str, step: Callable[[], object], count: int, **load: object) -> Row:
    times = []
    gc.collect()
    gc.freeze()  # as the game does after loading, and so that one scene is not charged for another's objects
    for _ in range(count):
        start = perf_counter()
        step()
        times.append(1000 * (perf_counter() - start))
    figures = np.mean(times), *np.percentile(times, (50, 99, 100))
    names = "mean_ms", "median_ms", "p99_ms", "worst_ms"
    return {"scene": scene, **{n: round(float(f), 3) for n, f in zip(names, figures, strict=True)}, "load": load}


def ticks(seed: int) -> Iterator[Row]:
    for count in (200, 2000, 10_000):
        scenario = baselines.orbiting_rocks(count, seed)
        flight, rows = Flight(scenario), {}
        ways = {"callback": baselines.callback_tick(scenario), "batch": baselines.batch_tick(scenario)}
        for name, step in {**ways, "game": flight.step}.items():
            for _ in range(SETTLE_TICKS):
                step()
            rows[name] = timed(f"tick {name}", step, 120 if name == "callback" else 600, rocks=count)
        rows["game"]["load"]["rocks"] = int((flight.sim.bodies.rows["owner"] >= 0).sum())
        for name in ways:
            rows["game"][f"times_{name}"] = round(rows[name]["mean_ms"] / rows["game"]["mean_ms"], 1)
        yield from rows.values()


class Rig:
    """The flight screen as the window runs it, on a surface of its own."""

    def __init__(self, screen_for: Callable[[Shell], Flying]) -> None:
        self.surface, self.shell = pygame.Surface(SIZE, depth=32), Shell(Scene())
        self.screen = screen_for(self.shell)
        self.flight = self.screen.flight
        self.shell.push(self.screen)
        self.screen.view.draw_finished(self.surface)

    def frame(self) -> None:
        self.shell.frame(self.surface, DT)


def inspection(seed: int) -> Iterator[Row]:
    scenario = load_scenario("inspection", seed)
    rig = Rig(lambda shell: Flying(shell, scenario))
    rig.screen.give(Order(verb="goto", target="rime", radius=1500))
    rig.screen.cockpit.target = "rime"
    rig.screen.cockpit.inspecting = True  # unreported, so that the mission does not end
    yield timed("inspection", rig.frame, 1800, bodies=len(rig.flight.sim.bodies.row_of), zoom="framed, flying in")
    camera, zooms = rig.screen.view.camera, np.geomspace(NEAREST, FARTHEST, 9)
    sweep = iter(np.exp(np.interp(np.arange(480), (0, 240, 480), np.log((NEAREST, FARTHEST, NEAREST)))))

    def zooming() -> None:
        camera.chosen = next(sweep)
        rig.frame()

    yield timed("inspection", zooming, 480, zoom="sweeping")
    for camera.chosen in zooms:
        yield timed("inspection", rig.frame, 300, zoom=f"{math.ceil(2 * camera.chosen)} m high")
    assert rig.shell.screens == [rig.screen] and rig.flight.autopilot and rig.flight.autopilot.holding


def _free_flight(seed: int, **ship: object) -> Rig:
    scenario = load_scenario("free-flight", seed)
    scenario = scenario.model_copy(update={"ships": (scenario.ships[0].model_copy(update=ship),)})
    return Rig(lambda shell: Flying(shell, scenario))


def _megabytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)


def streaming(seed: int, cells: int = 200) -> Iterator[Row]:
    """At top speed and the widest zoom, drawing every tick. The autopilot dodges what is in the way."""
    rig = _free_flight(seed, velocity=(2990.0, 240.0), heading=5.0)
    rig.screen.give(Order(verb="goto", at=(cells * CELL * 2, cells * CELL * 0.16)))
    rig.screen.view.camera.chosen = FARTHEST
    for count in (cells // 10, cells - cells // 10):
        row = timed("streaming", rig.frame, ticks_in(count * CELL / 2950))
        assert rig.flight.streamer and rig.flight.player
        row["load"] = {
            "cells": len(rig.flight.streamer.visited),
            "peak_mb": _megabytes(),
            "hull": rig.flight.player.integrity,
        }
        yield row


def warp(seed: int) -> Iterator[Row]:
    rig = _free_flight(seed)
    rig.screen.give(Order(verb="goto", target="c0_0:w1"))
    for _ in range(ticks_in(60)):
        rig.screen.tick()
    rig.screen.shift_warp(5)
    start, frames = rig.flight.sim.tick, 900
    row = timed("warp", rig.frame, frames, bodies=len(rig.flight.sim.bodies.row_of))
    row["load"]["rate"] = round((rig.flight.sim.tick - start) / frames, 1)
    yield row


def star_map(seed: int) -> Iterator[Row]:
    rig = _free_flight(seed)
    rig.screen.give(Order(verb="goto", at=(300_000, 90_000)))
    rig.screen.act("map")
    chart, halves = rig.screen.view.map, iter(np.tile(np.geomspace(MAP_NEAREST, MAP_FARTHEST, 200), 3))
    assert chart

    def browsing() -> None:
        chart.half, chart.middle = next(halves), (rig.flight.sim.tick * 300.0, 0.0)
        rig.frame()

    row = timed("map", browsing, 600)
    yield {**row, "load": {"most wells": len(chart.wells)}}


SCENES: dict[str, Callable[[int], Iterator[Row]]] = {
    "tick": ticks,
    "inspection": inspection,
    "streaming": streaming,
    "warp": warp,
    "map": star_map,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"of {', '.join(SCENES)}; all by default")
    parser.add_argument("--json", action="store_true", help="a JSON line a scene")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.scenes) - set(SCENES):
        parser.error(f"unknown scene {min(unknown)!r}")
    for stage in STAGES.values():
        stage()
    with tempfile.TemporaryDirectory() as os.environ["WELLWARD_HOME"]:
        for row in (row for name in args.scenes or SCENES for row in SCENES[name](args.seed)):
            plain = "  ".join(f"{key} {value}" for key, value in row.items()).removeprefix("scene ")
            print(json.dumps(row) if args.json else plain, flush=True)


if __name__ == "__main__":
    main()
