"""The benchmark's scenes of Frontier: the desk and the flight in a crowded game, and the refit bay."""

from collections.abc import Callable, Iterator
from itertools import cycle

from game.content.frontier.mining import RESOURCES
from game.play.frontier.calendar import MONTH_TICKS
from game.play.frontier.debris import add_clouds, earth_orbits
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.prospecting import probe_all
from game.play.frontier.refit import COLUMNS, ROWS
from game.ui.frontier.flying import FrontierFlying
from game.view.scene import Scene
from tools.frontier.crowded import crowded_game
from tools.player import Player
from tools.rig import SIZE, Row, speaker, timed

CLOUDS = 12  # in each of Earth's interface orbits: past the Kessler Syndrome


def _seated(game: FrontierFlight) -> Player:
    player = Player(Scene(), speaker(), SIZE)
    player.shell.launch(flying := FrontierFlying(player.shell, game))
    player.look()
    flying.view.draw_finished(player.surface)
    return player


def _pressing(player: Player, *keys: str) -> Callable[[], None]:
    """Each call is one frame, with the next of the keys pressed in it."""
    turns = cycle(keys)
    return lambda: player.press(next(turns))


def _after(player: Player, deed: Callable[[], object]) -> Callable[[], None]:
    """Each call is one frame, with the deed done in it."""

    def frame() -> None:
        deed()
        player.look()

    return frame


def atlas(seed: int) -> Iterator[Row]:
    game = crowded_game(seed=seed)
    for orbit in earth_orbits(game):
        add_clouds(game, orbit.id, CLOUDS)
    player, load = _seated(game), {"worlds": len(game.state.worlds), "habs": len(game.my_habs)}
    flying, columns = player.top, cycle(("World", *RESOURCES, "Range"))

    def row(doing: str, step: Callable[[], object], count: int, between: Callable[[], object] = lambda: None) -> Row:
        return timed("atlas", step, count, between) | {"load": {**load, "doing": doing}}

    def eve_of_a_month() -> None:
        player.shell.pop(2)  # an event may have come up
        game.sim.tick += MONTH_TICKS - game.sim.tick % MONTH_TICKS - 1

    yield row("flying", player.look, 300)
    yield row("opening and closing", _pressing(player, "atlas"), 41)
    yield row("scrolling", _pressing(player, "Down"), 500)
    yield row("sorting", _after(player, lambda: flying.desk.page.sort(next(columns))), 70)
    yield row("turning pages", _pressing(player, "Tab"), 90)
    flying.desk.turn_to("Inspect", game.system.world("earth"))
    yield row("inspecting Earth", _pressing(player, *["Down"] * 8, *["Up"] * 8), 160)
    yield row("probing all", _after(player, lambda: flying.desk.take(probe_all(game))), 1)
    yield row("a month's end", player.look, 60, eve_of_a_month)
    player.shell.pop(2)
    yield row("saving", _pressing(player, "quicksave"), 10, lambda: player.shell.saver.report(wait=True))
    player.shell.saver.report(wait=True)


def refit(seed: int) -> Iterator[Row]:
    """A section goes on in every frame, until the bay is full."""
    player = _seated(crowded_game(worlds=30, habs=3, seed=seed))
    player.top.desk.open("Refit")
    player.look()
    page = player.top.page
    size = page.bay.width // COLUMNS
    cells = iter([(column, row) for column in range(COLUMNS) for row in range(ROWS // 2 + 1)])

    def put() -> None:
        column, row = next(cells)
        page.palette.select((column + row) % 8)
        player.click((page.bay.x + column * size + size // 2, page.bay.y + row * size + size // 2))

    yield timed("refit", player.look, 120) | {"load": {"sections": len(page.draft.cells), "doing": "looking"}}
    row = timed("refit", put, COLUMNS * (ROWS // 2 + 1))
    yield row | {"load": {"sections": len(page.draft.cells), "doing": "editing"}}
