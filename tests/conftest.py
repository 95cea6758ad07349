import os

import pytest
from hypothesis import settings

from game.content.mods import forget_mods

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("WELLWARD_HOME", str(tmp_path / "home"))
    forget_mods()
    return tmp_path / "home"


@pytest.fixture(scope="session")
def scene():
    from game.view.scene import Scene

    return Scene()


@pytest.fixture
def player(scene, monkeypatch):
    from game.view.sound.speaker import Speaker
    from tools.player import Player

    monkeypatch.setenv("SDL_AUDIODRIVER", "none")  # silent, but it still refuses a sound that it does not know
    speaker = Speaker()
    yield Player(scene, speaker)
    speaker.close()
