"""Every screen of the game, in turn."""

import os
import pkgutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from unittest.mock import patch

from game.app.warm_up import warm_up
from game.content.mods import forget_mods
from game.view.scene import Scene
from game.view.sound.speaker import Speaker
from tools import shots
from tools.player import Player


def parts() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(shots.__path__) if module.name != "tour"]


@cache
def _stage() -> tuple[Scene, Speaker]:
    os.environ.setdefault("SDL_AUDIODRIVER", "none")
    warm_up()
    return Scene(), Speaker()


@contextmanager
def newcomer(size: tuple[int, int], prepare: Callable[[], object] = lambda: None) -> Iterator[Player]:
    """At the title, with a user's folder that holds only what `prepare` puts there."""
    stage = _stage()
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, WELLWARD_HOME=folder):
        forget_mods()
        prepare()
        forget_mods()
        player = Player(*stage, size)
        yield player
        player.shell.saver.report(wait=True)
    forget_mods()


def tour(size: tuple[int, int], chosen: Sequence[str] = ()) -> Iterator[tuple[str, Player]]:
    for part in chosen or parts():
        with newcomer(size) as player:
            yield from ((name, player) for name in import_module(f"{shots.__name__}.{part}").screens(player))
