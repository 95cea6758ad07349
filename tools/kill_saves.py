"""Kills a process that saves without pause, at random moments, and checks that no save is lost."""

import argparse
import multiprocessing
import os
import random
import tempfile
import time
from itertools import count
from multiprocessing.connection import Connection

from game.content.library import load_shipped
from game.play.flight import Flight
from game.play.saves import Save, read_save
from game.play.snapshot import capture
from game.ui import archive, slots

SLOTS = slots.Slot("quick", "Trial"), slots.Slot("auto", "Trial"), slots.Slot("named", "Trial")


def _save_for_ever(save: Save, first: int, done: Connection) -> None:
    for number in count(first):
        slots.write_save(SLOTS[number % len(SLOTS)], save.model_copy(update={"extra": {"number": number}}), "Trial")
        done.send(number)


def trial(kills: int, seed: int) -> dict[str, int]:
    """After each kill every file must be whole, and each slot must hold the last save that was reported done."""
    save, dice = Save(mode="flight", flight=capture(Flight(load_shipped("free-flight", seed)))), random.Random(seed)
    finished = [-1]
    for _ in range(kills):
        heard, done = multiprocessing.Pipe(duplex=False)
        saver = multiprocessing.Process(target=_save_for_ever, args=(save, finished[-1] + 1, done))
        saver.start()
        finished.append(heard.recv())
        time.sleep(dice.uniform(0, 0.06))
        saver.kill()
        saver.join()
        while heard.poll():
            finished.append(heard.recv())
        held = {read_save(file.path).extra["number"] for file in slots.saves()}
        assert set(finished[1:][-len(SLOTS) :]) <= held, "a save is lost"
    cut_short = len(list(slots.folder().glob(f"*{archive.DRAFT}")))
    return {"kills": kills, "saves": len(finished) - 1, "kills in the middle of a write": cut_short}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as os.environ["WELLWARD_HOME"]:
        print(f"no save lost: {trial(args.kills, args.seed)}")


if __name__ == "__main__":
    main()
