"""What the command line takes, and its limits."""

import argparse
import math
import re
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from game.content.boards import DIAMETERS, GRAVITIES
from game.content.cells import MAX_CELL
from game.content.mods import KINDS

MAX_KG, MAX_DENSITY, MAX_RATE = 1e32, 1000.0, 1000.0  # beyond any real world or game
MAX_SITES = 10_000_000  # some minutes of rolling
MAX_SECONDS = 1e7  # of game time: four months
MAX_SPAN = 100  # cells each way: 40,000 sectors, some minutes of work
SIZE_LIMITS = (640, 400), (7680, 4320)


def _number(what: str, least: float, most: float, text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not least <= number <= most:
        raise argparse.ArgumentTypeError(f"expected {what} from {least:,.10g} to {most:,.10g}, not {text!r}")
    return number


_seconds = partial(_number, "seconds", 0, MAX_SECONDS)


def _interval(text: str) -> float:
    if (seconds := _seconds(text)) == 0:
        raise argparse.ArgumentTypeError("expected more than 0 seconds")
    return seconds


def _whole(least: int, most: int, text: str) -> int:
    if not re.fullmatch(r"[-+]?\d{1,30}", text.strip()) or not least <= int(text) <= most:
        raise argparse.ArgumentTypeError(f"expected a whole number from {least:,} to {most:,}, not {text!r}")
    return int(text)


_seed = partial(_whole, -(2**63), 2**64 - 1)


def _size(text: str) -> tuple[int, int]:
    (low_w, low_h), (high_w, high_h) = SIZE_LIMITS
    found = re.fullmatch(r"(\d{1,5})\s*[xX×]\s*(\d{1,5})", text.strip())
    if not found or not (low_w <= int(found[1]) <= high_w and low_h <= int(found[2]) <= high_h):
        raise argparse.ArgumentTypeError(f"expected WxH from {low_w}x{low_h} to {high_w}x{high_h}, not {text!r}")
    return int(found[1]), int(found[2])


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="wellward", description="With no command, opens the game.")
    top.add_argument("--version", action="version", version=version("wellward"))
    top.add_argument("--size", type=_size, metavar="WxH", help="of the window")
    commands = top.add_subparsers(metavar="COMMAND", dest="command")
    scenario_help = "a path, or a shipped name such as inspection"

    play = commands.add_parser("play", help="go straight into a scenario")
    play.add_argument("scenario", help=scenario_help)

    run = commands.add_parser("run", help="run a scenario with no window, and print JSON lines")
    run.add_argument("scenario", help=scenario_help)
    run.add_argument("--seconds", type=_seconds, required=True, help="of game time")
    run.add_argument("--every", type=_interval, metavar="SECONDS", help="between lines")
    run.add_argument("--screenshot", type=Path, metavar="PNG", help="save the last frame")

    check = commands.add_parser("check", help="validate content; all that is shipped, if no path is given")
    check.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a file or a folder")

    replay = commands.add_parser("replay", help="play a recording back")
    replay.add_argument("file", type=Path)
    replay.add_argument("--verify", action="store_true", help="with no window, and print the final state hash")

    schema = commands.add_parser("schema", help="print the JSON Schema of a kind of file, for an editor")
    schema.add_argument("kind", choices=["scenario", *KINDS], type=str.lower)
    _add_tables(commands)

    for command in (play, run):
        command.add_argument("--seed", type=_seed, help="in place of the scenario's")
    for command in (play, run, replay):
        command.add_argument("--size", type=_size, metavar="WxH", default=argparse.SUPPRESS, help="of the picture")
    return top


def _add_tables(commands: Any) -> None:
    sector = commands.add_parser("sector", help="print generated sectors as JSON lines")
    sector.add_argument("--seed", type=_seed, required=True)
    sector.add_argument("--cell", type=partial(_whole, -MAX_CELL, MAX_CELL), nargs=2, required=True, metavar=("X", "Y"))
    sector.add_argument("--span", type=partial(_whole, 0, MAX_SPAN), default=0, help="cells each way")

    yields = commands.add_parser("yields", help="roll sites from a mining profile, and print JSON lines")
    yields.add_argument("profile", type=Path)
    yields.add_argument("--kg", type=partial(_number, "a mass in kg", 0, MAX_KG), required=True, help="of the world")
    yields.add_argument("--density", type=partial(_number, "g/cm³", 0, MAX_DENSITY), required=True, help="in g/cm³")
    yields.add_argument("--rate", type=partial(_number, "a rate", 0, MAX_RATE), required=True, help="1 in a long game")
    yields.add_argument("--sites", type=partial(_whole, 0, MAX_SITES), required=True)
    yields.add_argument("--seed", type=_seed, default=0)

    zones = commands.add_parser("zones", help="print a world's gravity zones for the plotting table")
    zones.add_argument("--diameter", type=partial(_number, "km", *DIAMETERS), required=True, metavar="KM")
    zones.add_argument("--gravity", type=partial(_number, "g", *GRAVITIES), required=True, metavar="G")
    zones.add_argument("--json", action="store_true", help="as a list of eight thrusts")
