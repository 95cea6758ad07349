"""The menus, and flight."""

from collections.abc import Iterator

from game.content.handbook import handbook
from game.content.shipped import home
from tools.player import Player

BROKEN = "name: Broken\nwells:\n  - {id: rime, at: [0, 0], radious: 1000, mass: lots}\n"


def screens(player: Player) -> Iterator[str]:
    yield "title"
    yield from _flight(player)
    yield "title with a save"
    (mod := home() / "mods" / "broken mod").mkdir(parents=True, exist_ok=True)
    (mod / "broken.yaml").write_text(BROKEN)
    for path in (
        ("Free Flight",),
        ("Skirmish",),
        ("Mods",),
        ("Mods", "broken mod"),
        ("Missions",),
        ("Load",),
        ("Replays",),
        ("Replays", "Inspection"),
        ("Credits",),
        ("Handbook", "Controls"),
        ("Settings",),
        ("Settings", "Keys"),
        ("Settings", "Gamepad buttons", "ORBIT"),
    ):
        player.choose(*path)
        yield " ".join(path).lower()
        player.shell.pop(1)
    player.choose("Handbook")
    for page in handbook():
        player.wait(0.6 * page.seconds / page.pace)
        yield f"handbook {page.scene.name.lower()}"
        player.press("Right")
    player.shell.pop(1)
    yield from _fight(player)


def _flight(player: Player) -> Iterator[str]:
    player.choose("Missions", "Inspection")
    yield "flight"
    player.press("goto")
    player.wait(60, lambda: player.top.flight.autopilot.holding)
    player.press("inspect")
    yield "orbit"
    player.press("node", "zones")
    player.hold("Up", 2)
    yield "planned burn and zones"
    player.press("node", "zones", "map")
    yield "map"
    player.press("map")
    player.tap("RB")
    yield "commands on a gamepad"
    player.tap("B")
    yield "flight on a gamepad"
    player.tap("Start")
    yield "pause"
    player.choose("Save")
    yield "save"
    player.press("Return")
    player.shell.pop(1)


def _fight(player: Player) -> Iterator[str]:
    player.choose("Skirmish", "Launch")
    flying = player.top
    player.press("attack")
    player.wait(90, lambda: len(flying.flight.sim.rounds.rows) > 20)
    yield "skirmish fight"
    flying.flight.finish(False, "Your ship was destroyed by Raider fighter 2.")
    player.wait(2)
    yield "result"
