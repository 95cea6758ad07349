"""Whatever is pressed, clicked or resized, nothing raises and the title can be reached."""

import random

import pygame
import pytest

from game.content.keys import actions
from game.ui.title import Title

KEYS = [*actions(), "Up", "Down", "Left", "Right", "Return", "Backspace"]
MODES = ["Inspection", "Proving Ground", "Free Flight", "Skirmish"]


def hammer(player, seed, count):
    dice = random.Random(seed)
    for step in range(count):
        if len(player.shell.screens) < 2:
            player.shell.screens = player.shell.screens or [Title(player.shell)]
            player.choose(MODES[(seed + step) % len(MODES)])
            player.press("Return")
        roll, spot = dice.random(), tuple(dice.randrange(size) for size in player.surface.size)
        if roll < 0.55:
            key = dice.choice(KEYS)
            player.key(key, dice.random() < (0.08 if key in ("menu", "retry", "help", "pause") else 0.6))
        elif roll < 0.75:
            player.mouse(spot, dice.random() < 0.5, dice.choice((1, 1, 1, 2, 3)))
        elif roll < 0.85:
            player.send(pygame.MOUSEMOTION, pos=spot)
        elif roll < 0.95:
            player.send(pygame.MOUSEWHEEL, y=dice.randint(-4, 4))
        elif roll < 0.955:
            player.surface = pygame.Surface((dice.randint(640, 1300), dice.randint(400, 800)), depth=32)
        elif roll < 0.96:
            player.send(pygame.WINDOWFOCUSLOST)
        if dice.random() < 0.4:
            player.look(dice.choice((1 / 60, 0.07)))


@pytest.mark.parametrize("seed", range(4))
def test_random_input_raises_nothing(player, seed, monkeypatch):
    monkeypatch.setattr("random.randrange", random.Random(seed).randrange)
    hammer(player, seed, 1200)
    player.shell.screens = player.shell.screens or [Title(player.shell)]
    player.shell.pop(1)
    player.look()
    assert isinstance(player.top, Title)
