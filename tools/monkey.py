"""Sends seeded random input to every screen. Nothing may raise, and the title must stay within reach."""

import argparse
import random
import sys
import traceback
from collections import Counter
from itertools import islice

import pygame
from tqdm import tqdm

from game.content.keys import actions
from game.ui.gamepad import BUTTONS
from game.ui.menu import Menu
from game.ui.title import Title
from tools.player import Player
from tools.shots.tour import parts, tour

KEYS = [*actions(), *["Up", "Down", "Left", "Right", "Return", "Tab"] * 4, "Backspace", "PageUp", "LCtrl", "F12"]
RARE = "menu", "retry", "help", "pause", "commands", "quickload", "Start", "RB"  # or it would never leave the menus
TEXTS = "a", "7", "é", "名", "{burn}", "<b>", "/", "\N{COMBINING ACUTE ACCENT}", "\N{ROCKET}", " "
WINDOW_EVENTS = (
    *(pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.KEYMAPCHANGED),
    *(pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED, pygame.AUDIODEVICEREMOVED),
)
WAYS_OUT = "Main menu", "Leave", "Discard"


def poke(player: Player, dice: random.Random) -> None:
    roll, (width, height) = dice.random(), player.surface.size
    spot = dice.randrange(width), dice.randrange(height)
    if roll < 0.4:
        key = dice.choice(KEYS)
        player.key(key, dice.random() < (0.1 if key in RARE else 0.6))
    elif roll < 0.55:
        button = dice.choice(list(BUTTONS.values()))
        player.button(button, dice.random() < (0.1 if button in RARE else 0.5))
    elif roll < 0.62:
        player.axis(dice.randrange(6), dice.choice((0.0, 0.0, dice.uniform(-1, 1))))
    elif roll < 0.8:
        player.mouse(spot, dice.random() < 0.6, dice.choice((1, 1, 1, 1, 1, 1, 2, 3)))
    elif roll < 0.9:
        player.send(pygame.MOUSEMOTION, pos=spot)
    elif roll < 0.96:
        player.send(pygame.MOUSEWHEEL, y=dice.randint(-4, 4))
    elif roll < 0.985:
        player.type(dice.choice(TEXTS))
    elif roll < 0.99:
        player.surface = pygame.Surface((dice.randint(640, 1500), dice.randint(400, 900)), depth=32)
    else:
        player.send(dice.choice(WINDOW_EVENTS), device_index=0)


def hammer(player: Player, seed: str, count: int) -> Counter[str]:
    """Returns how many inputs each kind of screen took."""
    dice, taken = random.Random(seed), Counter[str]()
    random.seed(seed)  # for the menus that roll a seed
    for _ in range(count):
        if not player.shell.screens:
            player.shell.push(Title(player.shell))
        taken[type(player.top).__name__] += 1
        poke(player, dice)
        if dice.random() < 0.3:
            player.look(dice.choice((1 / 60, 0.07)))
    return taken


def find_way_out(player: Player) -> None:
    """By the keys that work menus, and with the controls as they come."""
    player.shell.change(keys={})
    player.send(pygame.WINDOWFOCUSLOST)  # lets go of any stick that was left over
    for attempt in range(80):
        if len(player.shell.screens) < 2:
            return
        labels = [item.label for item in player.top.items] if isinstance(player.top, Menu) else []
        if not player.top.typing and (way := next((each for each in labels if each.startswith(WAYS_OUT)), None)):
            player.choose(way)
        else:
            player.press("Return" if attempt % 8 == 7 else "Escape")
    raise AssertionError(f"no way out of {type(player.top).__name__}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--part", choices=parts(), action="append", help="all by default")
    args = parser.parse_args()
    size, taken, failures = (1024, 600), Counter[str](), 0
    starts = [(part, place) for part in args.part or parts() for place, _ in enumerate(tour(size, [part]))]
    for part, place in tqdm(starts, disable=None):
        for name, player in islice(tour(size, [part]), place, place + 1):
            try:
                taken += hammer(player, f"{args.seed} {name}", -(-args.inputs // len(starts)))
                find_way_out(player)
            except Exception:
                failures += 1
                print(f"From {name}: {traceback.format_exc(-4)}", flush=True)
    print(f"{taken.total():,} inputs from {len(starts)} starts, on {len(taken)} kinds of screen: {dict(taken)}")
    print(f"{failures} failed")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
