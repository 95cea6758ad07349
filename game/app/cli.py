"""The command line. Each command imports what it needs, so that a check or an error is quick."""

import argparse
import gc
import json
import os
import sys
from collections.abc import Sequence

from game.app.arguments import parser
from game.content.faults import ContentError, Fault
from game.content.plurals import counted


def _open(args: argparse.Namespace) -> int:
    from game.app.window import open_game

    return open_game(args.size)


def _play(args: argparse.Namespace) -> int:
    from game.content.library import find_scenario, load_scenario

    scenario = load_scenario(args.scenario, args.seed)
    from game.app.window import open_game
    from game.play.flight import Flight
    from game.ui.campaign.mission import Mission

    return open_game(args.size, lambda shell: Mission(shell, Flight(scenario), find_scenario(args.scenario)))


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
    from game.app.checking import check

    checked = check(args.paths)
    print(f"{counted(checked, 'file')} checked, no faults")
    return 0


def _schema(args: argparse.Namespace) -> int:
    from game.play.checks import schema_of

    print(json.dumps(schema_of(args.kind), indent=1))
    return 0


def _yields(args: argparse.Namespace) -> int:
    from game.app.yield_lines import print_yields

    print_yields(args.profile, args.kg, args.density, args.rate, args.sites, args.seed)
    return 0


def _zones(args: argparse.Namespace) -> int:
    from game.app.zone_lines import print_zones

    print_zones(args.diameter, args.gravity, args.json)
    return 0


def _sector(args: argparse.Namespace) -> int:
    from game.app.sector_lines import print_sectors

    print_sectors(args.seed, (args.cell[0], args.cell[1]), args.span)
    return 0


def _replay(args: argparse.Namespace) -> int:
    from game.play.playback import load_playback

    playback = load_playback(args.file)
    if args.verify:
        from game.app.headless import verify

        return verify(playback)
    from game.app.window import open_game
    from game.ui.replaying import Replaying

    return open_game(args.size, lambda shell: Replaying(shell, playback))


_HANDLERS = {
    None: _open,
    "play": _play,
    "run": _run,
    "check": _check,
    "schema": _schema,
    "replay": _replay,
    "sector": _sector,
    "yields": _yields,
    "zones": _zones,
}


def tune_python() -> None:
    gc.set_threshold(5000, 20, 1000)  # loading makes many objects and frees few; the default rescans them all the time
    sys.setswitchinterval(0.0005)  # s: by default the thread that paints worlds can hold a frame up for 5 ms at a go


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    tune_python()
    args = parser().parse_args(argv)
    try:
        status: int = _HANDLERS[args.command](args)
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
