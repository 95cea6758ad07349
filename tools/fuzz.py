"""Feeds damaged content, saves and recordings to their loaders, under a cap on memory and time.

Each must be refused with a ContentError, or load and then fly with every number finite.
"""

import argparse
import hashlib
import json
import os
import random
import re
import resource
import signal
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from game.app.warm_up import warm_up
from game.content.document import read_document
from game.content.faults import ContentError
from game.content.library import content_files, load_scenario
from game.content.mods import kind_of
from game.content.shipped import ASSETS, SECTORS
from game.play.checks import check_file
from game.play.flight import Flight
from game.play.playback import load_playback
from game.play.recording import Recorder, read_label
from game.play.saves import read_save
from game.play.snapshot import restore, scenario_of
from game.ui.save_menus import resume
from game.view.scene import Scene
from game.view.sound.speaker import Speaker
from tools.player import Player

KEPT_SAVES = Path(__file__).resolve().parent.parent / "tests" / "saves"
MEMORY = 3 << 30  # bytes of address space, of which the libraries map half
SECONDS = 10  # of processor time for one file
TICKS = 40
WORDS = "0", "-1", "1e308", "1e-320", "99999999999", "nan", ".inf", "", "null", "[]", "{}", "x", "true", "[[1]]", "é"
VALUES: tuple[Any, ...] = (0, -1, 7, 1e308, 1e-320, 2**40, -(2**31), "NaN", "Infinity", "", "x", None, [], {}, True)

Damage = Callable[[bytes, random.Random], bytes]


def scramble(raw: bytes, dice: random.Random) -> bytes:
    at = dice.randrange(len(raw))
    rest = raw[at + dice.randint(0, 40) :]
    return raw[:at] + dice.choice(
        (b"", rest, dice.randbytes(4) + rest, raw[at : at + 60] * dice.randint(2, 999) + rest)
    )


def reword(raw: bytes, dice: random.Random) -> bytes:
    """Changes one word or number of a YAML file, often to another from the same file."""
    words = list(re.finditer(rb"-?[\w.]+", raw))
    word, other = dice.choice(words), dice.choice((dice.choice(WORDS).encode(), dice.choice(words)[0]))
    return raw[: word.start()] + other + raw[word.end() :]


def revalue(raw: bytes, dice: random.Random) -> bytes:
    """Changes or drops one value of a JSON file."""
    holder = top = json.loads(raw)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        [key] = dice.choices(keys, [1 + len(str(holder[key])) ** 0.3 for key in keys[:200]] + [1] * len(keys[200:]))
        if not (isinstance(holder[key], dict | list) and holder[key] and dice.random() < 0.93):
            break
        holder = holder[key]
    if dice.random() < 0.15:
        del holder[key]
    else:
        holder[key] = dice.choice(VALUES)
    return json.dumps(top).encode()


def forge(raw: bytes, dice: random.Random) -> bytes:
    """Changes a save, and its checksum to match, as someone editing it would."""
    head, body = raw.splitlines()
    body = revalue(body, dice)
    return json.dumps(json.loads(head) | {"sha256": hashlib.sha256(body).hexdigest()}).encode() + b"\n" + body


def _must_be_finite(flight: Flight) -> None:
    assert all(np.isfinite(flight.sim.bodies.rows[key]).all() for key in ("x", "y", "vx", "vy", "angle")), "NaN"


def open_content(path: Path, player: Player) -> None:
    if faults := check_file(path):
        raise ContentError(*faults)
    if kind_of(read_document(path)) == "scenario":
        flight = player.start(load_scenario(str(path))).flight
        player.wait(TICKS / 60)
        _must_be_finite(flight)


def open_save(path: Path, player: Player) -> None:
    player.shell.launch(resume(player.shell, path))
    flight = player.top.flight
    player.wait(TICKS / 60)
    _must_be_finite(flight)


def open_recording(path: Path, player: Player) -> None:
    read_label(path)
    playback = load_playback(path)
    for _ in range(TICKS):
        playback.step()
    playback.seek(0)
    _must_be_finite(playback.flight)


def _recordings() -> Iterator[bytes]:
    for path in sorted(KEPT_SAVES.glob("*-skirmish.save")):
        state = read_save(path).flight
        for flight in (Flight(scenario_of(state)), restore(Flight(scenario_of(state), populate=False), state)):
            recorder = Recorder(flight)
            recorder.step(orders=[ship.order for ship in flight.scenario.ships if ship.order][:1])
            yield recorder.to_json().encode()


def _too_slow(*_: object) -> None:
    raise TimeoutError(f"more than {SECONDS} s")


def fuzz(player: Player, cases: range, folder: Path) -> Counter[str]:
    """Counts how each case ended. One that ends in no clear error and no flight is printed, and its file is kept."""
    content = [path for path in (*content_files(SECTORS), *content_files(ASSETS / "ships")) if path.stem != "home"]
    kinds: dict[str, tuple[list[bytes], Damage, Callable[[Path, Player], None]]] = {
        "content": ([path.read_bytes() for path in content], reword, open_content),
        "save": ([path.read_bytes() for path in sorted(KEPT_SAVES.glob("*.save"))], forge, open_save),
        "recording": (list(_recordings()), revalue, open_recording),
    }
    ends = Counter[str]()
    signal.signal(signal.SIGVTALRM, _too_slow)
    for case in tqdm(cases, disable=None):
        dice, kind = random.Random(case), list(kinds)[case % len(kinds)]
        samples, damage, opens = kinds[kind]
        path = folder / f"{kind}-{case}"
        path.write_bytes((scramble if dice.random() < 0.15 else damage)(dice.choice(samples), dice))
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
        try:
            opens(path, player)
            ends[f"{kind} opened"] += 1
        except ContentError:
            ends[f"{kind} refused"] += 1
        except Exception as error:
            ends["failed"] += 1
            print(f"{path}: {error!r} in {traceback.extract_tb(error.__traceback__)[-1]}", flush=True)
            continue
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            del player.shell.screens[1:]
        path.unlink()
    return ends


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=6000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first case, which is its seed")
    args = parser.parse_args()
    os.environ.setdefault("SDL_AUDIODRIVER", "none")
    warm_up()
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    with tempfile.TemporaryDirectory() as os.environ["WELLWARD_HOME"]:
        cases = range(args.first, args.first + args.cases)
        ends = fuzz(Player(Scene(), Speaker()), cases, Path(tempfile.mkdtemp(prefix="wellward-fuzz-")))
    print(dict(sorted(ends.items())))
    return bool(ends["failed"])


if __name__ == "__main__":
    sys.exit(main())
