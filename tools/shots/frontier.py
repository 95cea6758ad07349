"""Brings up each of the Frontier's screens, by playing its first goals."""

from collections.abc import Callable, Iterator

from game.content.frontier.mining import GOODS
from game.play.frontier import events
from game.play.frontier.debris import add_clouds, earth_orbits
from game.play.frontier.state import Decision
from game.ui.frontier.dialogs import Ending
from game.ui.frontier.new_game import open_frontier
from tools.player import Player


def screens(player: Player) -> Iterator[str]:
    open_frontier(player.shell)
    player.light("Seed")
    player.type("1")
    yield "frontier new"
    player.wait(0.5)  # as long as the quickest player looks at the menu
    player.choose("Begin")
    flying, game = player.top, player.top.game
    player.wait(1)
    yield "frontier start"
    player.press("inspect")
    yield "frontier moon"
    player.press("Return")
    fly_until(player, lambda: game.is_surveyed(game.system.world("moon")))
    player.press("inspect")
    yield "frontier moon surveyed"
    player.press("Return")
    fly_until(player, lambda: player.top is not flying)
    yield "frontier landed"
    player.press("Return")
    yield "frontier base"
    player.press("atlas", "Down", "Down")
    yield "frontier atlas"
    for title in ("habs", "research", "factions", "goals", "log", "ports"):
        player.press("Tab")
        yield f"frontier {title}"
    yield from _at_earth(player)


def fly_until(player: Player, done: Callable[[], object]) -> None:
    player.press(*["faster"] * 3)
    player.wait(240, done)
    assert done()


def _at_earth(player: Player) -> Iterator[str]:
    desk, game = player.top, player.top.game
    desk.page.services.find(lambda option: "ISS" in option.label)
    player.press("Return")
    fly_until(player, lambda: player.top is desk)
    yield "frontier dock"
    player.press("Return", "Tab", "Down", "Return", "Up", "Return")
    yield "frontier refit"
    for orbit, clouds in zip(earth_orbits(game), (14, 1, 5, 0), strict=True):
        add_clouds(game, orbit.id, clouds)
    desk.turn_to("Inspect", earth_orbits(game)[0])
    yield "frontier earth"
    player.press("inspect")
    player.look(5.0)
    yield "frontier docked"
    player.top.view.camera.chosen = 4800.0
    player.wait(2)
    yield "frontier debris"
    game.gain(dict.fromkeys(GOODS, 12_000))
    events.begin(game, Decision(event="low_orbit_cleanup"))
    player.wait(2)
    yield "frontier event"
    player.press("menu", "map")
    yield "frontier map"
    player.press("map")
    player.shell.push(Ending(player.shell, game))
    yield "frontier ending"
