"""The content of the Frontier game."""

from pathlib import Path

from game.content.fields import Model
from game.content.frontier.economy import Economy
from game.content.frontier.happenings import Goals, Happenings
from game.content.frontier.politics import Politics
from game.content.frontier.worlds import HOME_FILE, HomeSystem, WorldTables
from game.content.shipped import ASSETS

FILES: dict[Path, type[Model]] = {
    ASSETS / "frontier/worlds.yaml": WorldTables,
    ASSETS / "frontier/economy.yaml": Economy,
    ASSETS / "frontier/politics.yaml": Politics,
    ASSETS / "frontier/events.yaml": Happenings,
    ASSETS / "frontier/goals.yaml": Goals,
    HOME_FILE: HomeSystem,
}
