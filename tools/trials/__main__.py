"""Flies one trial over many seeds, and prints what failed and how the rest went."""

import argparse
import json
import math
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from tqdm import tqdm

from tools.trials import battles, berths, legs, orbits, tows
from tools.trials.starts import Spec

TRIALS: dict[str, Callable[[int], Any]] = {
    "capture": orbits.capture,
    "hold": orbits.hold,
    "leg": legs.leg,
    "voyage": legs.voyage,
    "dash": legs.dash,
    "belt": legs.belt,
    "thicket": battles.thicket,
    "battle": battles.battle,
    "land": berths.land,
    "dock": berths.dock,
    "lane": berths.lane,
    "tow": tows.tow,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=TRIALS)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        flown = pool.map(TRIALS[args.trial], range(args.first, args.first + args.count), chunksize=4)
        results = list(tqdm(flown, total=args.count, disable=None))
    summary: Spec = {"flown": len(results), "failed": [result for result in results if not result.passed]}
    for name, values in list(zip(results[0]._fields, zip(*results, strict=True), strict=True))[2:]:
        known = sorted(value for value in values if not math.isnan(value))
        flags = isinstance(values[0], bool)
        if known:
            summary[name] = sum(known) if flags else {"median": known[len(known) // 2], "worst": known[-1]}
    print(json.dumps(summary))
    raise SystemExit(bool(summary["failed"]))


if __name__ == "__main__":
    main()
