"""Flies every chapter of the story with a scripted pilot, and says how each ended."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator

from tqdm import tqdm

from game.content.campaigns import campaign_files, load_campaign, load_chapter
from game.content.factions import factions
from game.content.scenario import Scenario
from game.play.flight import Flight
from game.play.progress import Score
from game.sim.units import ticks_in
from tools.story.pilot import fly_a_tick

TIME_LIMIT = 900.0  # s, some three times what the pilot needs: a chapter that is not won by then counts as lost


def chapters(difficulty: str = "normal") -> Iterator[tuple[str, Scenario]]:
    path = next(iter(campaign_files().values()))
    for chapter in load_campaign(path).chapters:
        yield chapter.scenario, load_chapter(path, chapter, difficulty)


def fly(flight: Flight, pilot: Callable[[Flight], object] = fly_a_tick, seconds: float = TIME_LIMIT) -> Flight:
    for _ in range(ticks_in(seconds)):
        if flight.outcome:
            break
        pilot(flight)
    return flight


def result_of(flight: Flight) -> dict[str, object]:
    score, outcome = Score.of(flight), flight.outcome
    return {
        "outcome": "won" if outcome and outcome.won else "lost",
        "seconds": round(flight.sim.seconds, 1),
        "difficulty": flight.scenario.difficulty,
        "delta_v": score.delta_v,
        "damage": score.damage,
        "reason": outcome.reason if outcome else f"Out of time, at: {flight.script.objective}",
    }


def main() -> int:
    levels = list(factions().difficulties)
    parser = argparse.ArgumentParser(prog="python -m tools.playthrough", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON line for each chapter")
    parser.add_argument("--idle", action="store_true", help="the pilot does nothing")
    parser.add_argument("--difficulty", choices=[*levels, "all"], default="normal")
    parser.add_argument("--chapter", choices=[name for name, _ in chapters()], help="only this one")
    args = parser.parse_args()
    levels = levels if args.difficulty == "all" else [args.difficulty]
    wanted = [each for level in levels for each in chapters(level) if args.chapter in (None, each[0])]
    surprises = 0
    for name, scenario in tqdm(wanted, unit="chapter", disable=None, leave=False):
        result = {"chapter": name} | result_of(fly(Flight(scenario), Flight.step if args.idle else fly_a_tick))
        surprises += (result["outcome"] == "won") == args.idle
        line = "{chapter:<11} {difficulty:<7} {outcome:<5} {seconds:>6} s {delta_v:>6.0f} m/s {damage:>4.0f}%  {reason}"
        tqdm.write(json.dumps(result) if args.json else line.format(**result))
    return int(surprises > 0)


if __name__ == "__main__":
    sys.exit(main())
