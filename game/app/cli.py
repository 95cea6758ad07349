"""The command line. Each command imports what it needs, so that a check or an error is quick."""

import argparse
import gc
import math
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path

from game.content.cells import MAX_CELL
from game.content.faults import ContentError, Fault

MAX_SECONDS = 1e7  # of game time: four months
MAX_SPAN = 100  # cells each way: 40,000 sectors, some minutes of work
SIZE_LIMITS = (640, 400), (7680, 4320)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= MAX_SECONDS:
        raise argparse.ArgumentTypeError(f"expected seconds from 0 to {MAX_SECONDS:,.0f}, not {text!r}")
    return seconds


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


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wellward", description="With no command, opens the game.")
    parser.add_argument("--version", action="version", version=version("wellward"))
    parser.add_argument("--size", type=_size, metavar="WxH", help="of the window")
    parser.set_defaults(handler=_open)
    commands = parser.add_subparsers(metavar="COMMAND")
    scenario_help = "a path, or a shipped name such as inspection"

    play = commands.add_parser("play", help="go straight into a scenario")
    play.add_argument("scenario", help=scenario_help)
    play.set_defaults(handler=_play)

    run = commands.add_parser("run", help="run a scenario with no window, and print JSON lines")
    run.add_argument("scenario", help=scenario_help)
    run.add_argument("--seconds", type=_seconds, required=True, help="of game time")
    run.add_argument("--every", type=_interval, metavar="SECONDS", help="between lines")
    run.add_argument("--screenshot", type=Path, metavar="PNG", help="save the last frame")
    run.set_defaults(handler=_run)

    check = commands.add_parser("check", help="validate content; all that is shipped, if no path is given")
    check.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a file or a folder")
    check.set_defaults(handler=_check)

    replay = commands.add_parser("replay", help="play a recording back")
    replay.add_argument("file", type=Path)
    replay.add_argument("--verify", action="store_true", help="with no window, and print the final state hash")
    replay.set_defaults(handler=_replay)

    sector = commands.add_parser("sector", help="print generated sectors as JSON lines")
    sector.add_argument("--seed", type=_seed, required=True)
    sector.add_argument("--cell", type=partial(_whole, -MAX_CELL, MAX_CELL), nargs=2, required=True, metavar=("X", "Y"))
    sector.add_argument("--span", type=partial(_whole, 0, MAX_SPAN), default=0, help="cells each way")
    sector.set_defaults(handler=_sector)

    for command in (play, run):
        command.add_argument("--seed", type=_seed, help="in place of the scenario's")
    for command in (play, run, replay):
        command.add_argument("--size", type=_size, metavar="WxH", default=argparse.SUPPRESS, help="of the picture")
    return parser


def _open(args: argparse.Namespace) -> int:
    from game.app.window import open_game

    return open_game(args.size)


def _play(args: argparse.Namespace) -> int:
    from game.content.library import find_scenario, load_scenario

    scenario = load_scenario(args.scenario, args.seed)
    from game.app.window import open_game
    from game.play.flight import Flight
    from game.ui.flying import Flying

    return open_game(args.size, lambda shell: Flying(shell, Flight(scenario), find_scenario(args.scenario)))


def _run(args: argparse.Namespace) -> int:
    from game.content.library import load_scenario

    scenario = load_scenario(args.scenario, args.seed)
    if (picture := args.screenshot) and (picture.is_dir() or not picture.parent.is_dir()):
        raise ContentError(Fault(str(picture), None, (), "expected a file in a folder that exists, for --screenshot"))
    from game.app.headless import run, save_screenshot

    flight = run(scenario, args.seconds, args.every)
    if picture:
        save_screenshot(flight, picture, args.size or (1920, 1080))
    return 0


def _check(args: argparse.Namespace) -> int:
    from game.content.library import check_file, content_files, find_scenario
    from game.content.shipped import ASSETS, SECTORS

    faults, checked = [], 0
    for path in args.paths or [ASSETS, SECTORS]:
        files = content_files(path if path.exists() or path.suffix else find_scenario(str(path)))
        if not files:
            faults.append(Fault(str(path), None, (), "expected .yaml files in this folder, but there are none"))
        faults += [fault for file in files for fault in check_file(file)]
        checked += len(files)
    if faults:
        raise ContentError(*faults)
    print(f"{checked} file{'s' * (checked != 1)} checked, no faults")
    return 0


def _sector(args: argparse.Namespace) -> int:
    from game.app.sector_lines import print_sectors

    print_sectors(args.seed, (args.cell[0], args.cell[1]), args.span)
    return 0


def _replay(args: argparse.Namespace) -> int:
    from game.play.recording import load_playback

    playback = load_playback(args.file)
    if args.verify:
        from game.app.headless import verify

        return verify(playback)
    from game.app.window import open_game
    from game.ui.replaying import Replaying

    return open_game(args.size, lambda shell: Replaying(shell, playback))


def tune_python() -> None:
    gc.set_threshold(5000, 20, 1000)  # loading makes many objects and frees few; the default rescans them all the time
    sys.setswitchinterval(0.0005)  # s: by default the thread that paints worlds can hold a frame up for 5 ms at a go


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    tune_python()
    args = _parser().parse_args(argv)
    try:
        status: int = args.handler(args)
        sys.stdout.flush()
    except ContentError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains as it exits
        return 141
    except KeyboardInterrupt:
        return 130
    return status
