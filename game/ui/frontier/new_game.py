"""Setting up a Frontier game."""

from collections.abc import Iterator
from datetime import datetime
from typing import get_args

from game.content.designs import designs
from game.content.factions import factions
from game.content.frontier.economy import Pace, economy
from game.content.frontier.happenings import goals, happenings
from game.content.frontier.politics import politics
from game.content.frontier.worlds import Size, home_system, world_tables
from game.content.generator import recipes
from game.content.icons import icons
from game.content.library import authored_sectors
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.state import PRODUCTIVITY, Setup
from game.ui.frontier.flying import FrontierFlying
from game.ui.items import Choice, Item
from game.ui.menu import Menu, back
from game.ui.screen import Shell
from game.ui.seed_entry import SeedEntry
from game.view.art import hulls
from game.view.hud.sheet import Sheet
from game.world.system import SIZES

CONTENT = world_tables, home_system, economy, designs, recipes, authored_sectors, politics, happenings, goals, icons
SLIDER_STEP = 25  # percent
ABOUT = "Survey worlds, settle them and defend them, until you can launch a starship."


class NewFrontier(Menu):
    width = 640

    def __init__(self, shell: Shell) -> None:
        usual, (least, most) = Setup(), (round(100 * end) for end in PRODUCTIVITY)
        self._begun = f"{datetime.now():%Y-%m-%d %H:%M:%S}"
        self._preparing = self._prepare()
        self._made: FrontierFlight | None = None
        self._seed = SeedEntry()
        self._size = Choice[Size]("System size", SIZES, usual.size)
        self._pace = Choice[Pace]("Game", get_args(Pace), usual.pace)
        self._slider = Choice("Productivity", range(least, most + 1, SLIDER_STEP), 100, show="{}%".format)
        self._raiders = Choice("Raiders", list(factions().difficulties), usual.difficulty)
        self._seed.about = "A seed always gives the same worlds and yields. Type one, or choose it to roll."
        self._size.about = "How many worlds the home system has. A smaller one has richer mines."
        self._pace.about = "An accelerated game has twice the yields of a long one."
        self._slider.about = "Multiplies the yield of every mine."
        self._raiders.about = "How well they shoot, and how hard they hit."
        begin = Item("Begin", self._begin, about="You start in orbit round Earth, and goals show the way.")
        items = [begin, self._seed, self._size, self._pace, self._slider, self._raiders, back(shell)]
        super().__init__(shell, "New Frontier", items, ABOUT)

    @property
    def setup(self) -> Setup:
        return Setup(
            seed=self._seed.seed,
            size=self._size.value,
            pace=self._pace.value,
            productivity=self._slider.value / 100,
            difficulty=self._raiders.value,
            begun=self._begun,
        )

    def fill(self, sheet: Sheet) -> None:
        game = self._made
        sheet.gap(6)
        sheet.figure("Worlds to find in the home system", str(len(game.system.home)) if game else "")
        sheet.figure("Yields, from size, game and productivity", f"×{game.state.setup.rate:.3g}" if game else "")

    def update(self, dt: float) -> None:
        if not next(self._preparing, False):
            self._game()

    def _prepare(self) -> Iterator[bool]:
        """A little in each frame, so that Begin has almost nothing left to do."""
        yield True  # the frame in which the menu opens has enough
        for read in CONTENT:
            read()
            yield True
        for design in [ship.design for ship in self._game().sim.ships.values()]:
            yield True
            hulls.hull_of(design)

    def _game(self) -> FrontierFlight:
        if self._made is None or self._made.state.setup != self.setup:
            self._made = FrontierFlight.new(self.setup)
        return self._made

    def _begin(self) -> None:
        self.shell.launch(FrontierFlying(self.shell, self._game()))


def open_frontier(shell: Shell) -> None:
    shell.push(NewFrontier(shell))
