"""Times the tick beside its two baselines, and whole frames at 1080p."""

import argparse
import json
import math
import os
import resource
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

import numpy as np

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from game.app.cli import tune_python
from game.app.display import Display
from game.app.warm_up import warm_up
from game.content.cells import CELL
from game.content.library import load_shipped
from game.content.orders import Order
from game.play.flight import Flight
from game.sim.units import ticks_in
from game.view import camera, star_map
from tools import baselines
from tools.battle import battle, scaling
from tools.campaign_scene import campaign
from tools.carving import carving
from tools.frontier.scenes import atlas, refit
from tools.interfaces import commands, saving, screens
from tools.openings import crowded, opening
from tools.rig import SIZE, Rig, Row, figures_of, timed
from tools.table_scene import table

CRUISING = 2950.0  # m/s: top speed, but for dodging


def ticks(seed: int) -> Iterator[Row]:
    for count in (200, 2000, 10_000):
        scenario = baselines.orbiting_rocks(count, seed)
        flight, rows = Flight(scenario), dict[str, Row]()
        ways = {"callback": baselines.callback_tick(scenario), "batch": baselines.batch_tick(scenario)}
        for name, step in {**ways, "game": flight.step}.items():
            for _ in range(baselines.SETTLE_TICKS):
                step()
            rows[name] = timed(f"tick {name} {count}", step, 120 if name == "callback" else 600) | {
                "load": {"rocks": count}
            }
        rows["game"]["load"]["rocks"] = int((flight.sim.bodies.rows["owner"] >= 0).sum())
        for name in ways:
            rows["game"][f"times_{name}"] = round(rows[name]["mean_ms"] / rows["game"]["mean_ms"], 1)
        yield from rows.values()


def inspection(seed: int) -> Iterator[Row]:
    rig = Rig(load_shipped("inspection", seed))
    rig.screen.give(Order(verb="goto", target="rime", radius=1500))
    rig.screen.cockpit.target = "rime"
    rig.screen.cockpit.inspecting = True  # unreported, so that the mission does not end
    yield timed("inspection", rig.frame, 1800) | {"load": {"bodies": len(rig.sim.bodies.row_of), "zoom": "framed"}}
    eye, ends = rig.screen.view.camera, (camera.NEAREST, camera.FARTHEST)
    sweep = iter([*np.geomspace(*ends, 240), *np.geomspace(*ends, 240)[::-1]])
    yield timed("inspection", rig.frame, 480, lambda: setattr(eye, "chosen", next(sweep))) | {
        "load": {"zoom": "sweeping"}
    }
    for eye.chosen in np.geomspace(*ends, 9):
        yield timed("inspection", rig.frame, 300) | {"load": {"zoom": f"{math.ceil(2 * eye.chosen)} m high"}}
    assert rig.flight.autopilot and rig.flight.autopilot.holding


def _free_flight(seed: int) -> Rig:
    return Rig(load_shipped("free-flight", seed).model_copy(update={"raiders": False}))


def streaming(seed: int, cells: int = 20) -> Iterator[Row]:
    """At top speed and the widest zoom, drawing every tick. The autopilot dodges what is in the way."""
    rig = _free_flight(seed)
    rig.screen.give(Order(verb="goto", at=((2 * cells + 0.5) * CELL, cells * CELL * 0.16)))  # no world lies on a face
    rig.screen.view.camera.chosen = camera.FARTHEST
    while rig.flight.player and rig.flight.player.motion.speed < CRUISING:
        rig.frame()
    for count in (cells // 10, cells * 9 // 20, cells * 9 // 20):
        row = timed("streaming", rig.frame, ticks_in(count * CELL / CRUISING))
        assert rig.flight.streamer and rig.flight.player
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        yield row | {
            "load": {"cells": len(rig.flight.streamer.visited), "peak_mb": peak, "hull": rig.flight.player.integrity}
        }


def warp(seed: int) -> Iterator[Row]:
    rig = _free_flight(seed)
    rig.screen.give(Order(verb="goto", target="c0_0:w1"))
    for _ in range(ticks_in(60)):
        rig.screen.tick()
    rig.screen.shift_warp(5)
    start, frames = rig.sim.tick, 900
    row = timed("warp", rig.frame, frames)
    yield row | {"load": {"bodies": len(rig.sim.bodies.row_of), "rate": round((rig.sim.tick - start) / frames, 1)}}


def browsing(seed: int) -> Iterator[Row]:
    """The map, panned and zoomed without pause."""
    rig = _free_flight(seed)
    rig.screen.give(Order(verb="goto", at=(300_000, 90_000)))
    rig.screen.act("map")
    chart, halves = rig.screen.view.map, iter(np.tile(np.geomspace(star_map.NEAREST, star_map.FARTHEST, 200), 3))
    assert chart

    def move() -> None:
        chart.half, chart.middle = next(halves), (rig.sim.tick * 300.0, 0.0)

    yield timed("map", rig.frame, 600, move) | {"load": {"wells": len(chart.wells)}}


SCENES: dict[str, Callable[[int], Iterator[Row]]] = {
    "streaming": streaming,  # first, so that its peak of memory is its own
    "tick": ticks,
    "inspection": inspection,
    "warp": warp,
    "map": browsing,
    "battle": battle,
    "scaling": scaling,
    "carving": carving,
    "campaign": campaign,
    "atlas": atlas,
    "refit": refit,
    "table": table,
    "save": saving,
    "screens": screens,
    "opening": opening,
    "crowded": crowded,
    "commands": commands,
}


def pooled(rows: list[Row]) -> Row:
    """One scene, over all of its frames. If it has several parts, each is given too."""
    times = [time for row in rows for time in row.pop("times")]
    parts = [{key: value for key, value in row.items() if key != "scene"} for row in rows]
    whole = {"scene": rows[0]["scene"], **figures_of(times), "load": rows[0]["load"], "parts": parts}
    return whole if len(rows) > 1 else rows[0]


def _print_plainly(row: Row) -> None:
    for each in (row, *row.get("parts", ())):
        print(each.get("scene", "   "), *(f" {key} {each[key]}" for key in each if key not in ("scene", "parts")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"of {', '.join(SCENES)}; all by default")
    parser.add_argument("--json", action="store_true", help="a JSON line a scene")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=20, help="that `streaming` crosses, at 3 s each")
    parser.add_argument(
        "--window", action="store_true", help="fly in a real window, and time the copy to the screen too"
    )
    args = parser.parse_args()
    if unknown := set(args.scenes) - set(SCENES):
        parser.error(f"unknown scene {min(unknown)!r}")
    tune_python()
    warm_up()
    Rig.display = Display(SIZE) if args.window else None
    with tempfile.TemporaryDirectory() as os.environ["WELLWARD_HOME"]:
        scenes = SCENES | {"streaming": partial(streaming, cells=args.cells)}
        for name in args.scenes or scenes:
            for _, rows in groupby(scenes[name](args.seed), lambda row: row["scene"]):
                row = pooled(list(rows))
                print(json.dumps(row)) if args.json else _print_plainly(row)
                sys.stdout.flush()


if __name__ == "__main__":
    main()
