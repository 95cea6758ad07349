"""Plays whole Frontier games by script, and prints a JSON line for each."""

import argparse
import json
from collections.abc import Callable
from typing import Any

from game.content.orders import Order
from game.play.frontier import debris
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.goals import build_starship
from game.play.frontier.offers import Offer
from game.play.frontier.state import Setup
from tools.frontier.settler import Settler

HOUR = 3600  # s
Result = dict[str, Any]


class Vandal(Settler):
    """Backs every test, and shoots Tiangong down each time that it is rebuilt."""

    def decide(self, choices: list[Offer]) -> None:
        (choices[-1] if "adds" in choices[-1].about.lower() else choices[0]).take()

    def next_errand(self) -> None:
        game = self.game
        if self.is_crippled() and (port := game.state.habs.get("iss")):
            self.to_station(port)
        elif "tiangong" in game.sim.ships:
            self.fly(Order(verb="attack", target="tiangong"), lambda: "tiangong" not in game.state.habs)
        else:
            self.to_orbit(game.system.world("earth").orbits[-1])
            self.wait(20)


class Idler(Settler):
    """Never flies, but takes whatever can be had from where the ship is."""

    def next_errand(self) -> None:
        build_starship(self.game).take()
        self.do_what_is_handy()
        self.wait(30)


def _minutes(game: FrontierFlight) -> float:
    return round(game.sim.seconds / 60, 1)


def settle(game: FrontierFlight) -> Result:
    player = Settler(game)
    player.play(4 * HOUR, lambda: game.my_habs)
    first_base = _minutes(game)
    player.play(4 * HOUR, lambda: game.state.launched_at)
    passed = first_base <= 10 and game.state.launched_at is not None and 120 <= _minutes(game) <= 240
    deeds = {key: game.state.deeds.get(key, 0) for key in ("starship", "contract", "raid", "wreck")}
    return {"first base": first_base, "end": _minutes(game), **deeds, "stalls": player.stalls, "passed": passed}


def kessler(game: FrontierFlight) -> Result:
    Vandal(game).play(4 * HOUR, lambda: "kessler_syndrome" in game.state.last_events)
    clouds = debris.earth_clouds(game)
    return {"end": _minutes(game), "clouds": clouds, "passed": "kessler_syndrome" in game.state.last_events}


def wait(game: FrontierFlight) -> Result:
    """The best case for waiting: from the starship's own yard, with the keel laid, for four more hours."""
    Settler(game).play(4 * HOUR, lambda: game.state.deeds.get("starship"))
    keel, habs = _minutes(game), len(game.my_habs)
    Idler(game).play(game.sim.seconds + 4 * HOUR, lambda: game.state.launched_at)
    after = {"support": round(game.support), "habs lost": habs - len(game.my_habs)}
    passed = bool(game.state.deeds.get("starship")) and game.state.launched_at is None
    return {"keel": keel, "end": _minutes(game), **after, "passed": passed}


TRIALS: dict[str, Callable[[FrontierFlight], Result]] = {"settle": settle, "kessler": kessler, "wait": wait}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=TRIALS)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    args, passed = parser.parse_args(), True
    for seed in args.seeds:
        result = TRIALS[args.trial](FrontierFlight.new(Setup(seed=seed)))
        print(json.dumps({"seed": seed, **result}), flush=True)
        passed &= result["passed"]
    raise SystemExit(not passed)


if __name__ == "__main__":
    main()
