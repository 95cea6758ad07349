"""Saving and going on: the flight is the same, and no file is ever lost."""

import errno
import json
import math
from pathlib import Path

import pytest

from game.content.faults import ContentError
from game.content.library import load_shipped
from game.content.orders import Order
from game.play.flight import Flight
from game.play.playback import load_playback
from game.play.saves import VERSION, read_head
from game.play.snapshot import FlightState, capture, restore, scenario_of
from game.ui import archive, slots
from game.ui.flying import Flying
from game.ui.save_menus import load
from game.ui.slots import Slot
from tests.flights import RIME, circular, flight_of, fly, me, order, rock, scenario
from tools import kill_saves

KEPT = Path(__file__).parent / "saves"


def reloaded(flight):
    state = FlightState.model_validate_json(capture(flight).model_dump_json())
    return restore(Flight(scenario_of(state), populate=False), state)


def coasting():
    flight = flight_of(wells=[RIME], ships=[me(**circular(1800))], asteroids=[rock("rock", (0, 2400), (-90, 0))])
    fly(flight, 3)
    return flight


def capturing():
    flight = Flight(load_shipped("inspection"))
    order(flight, "goto", target="rime")
    fly(flight, 9)
    return flight


def fighting():
    foe = {"id": "foe", "design": "warship", "pilot": "ai", "faction": "raiders", "at": (900, 0)}
    flight = flight_of(ships=[me(design="warship"), foe | {"order": {"verb": "hunt"}}])
    order(flight, "attack", target="foe")
    fly(flight, 30, until="broke")
    assert len(flight.sim.rounds.rows)
    return flight


def mining():
    flight = flight_of(ships=[me()], asteroids=[rock("rock", (90, 0), radius=25)])
    flight.step(orders=[Order(verb="lock", target="rock"), Order(verb="beam")])
    fly(flight, 4)
    assert flight.sim.carvings
    return flight


def streaming():
    free = load_shipped("free-flight", 5)
    flight = Flight(free.model_copy(update={"ships": (free.ships[0].model_copy(update={"velocity": (0, -2500)}),)}))
    order(flight, "goto", at=(0, -200_000))
    fly(flight, 9)
    assert len(flight.streamer.visited) > 1
    return flight


@pytest.mark.parametrize("make", [coasting, capturing, fighting, mining, streaming])
def test_save_load_and_save_again_gives_the_same_data(make):
    flight = make()
    assert capture(reloaded(flight)).model_dump_json() == capture(flight).model_dump_json()


@pytest.mark.parametrize(
    ("table", "column", "figure"),
    [
        ("bodies", "spin", "NaN"),
        ("bodies", "ax", "Infinity"),
        ("mounts", "flight", 1e300),
        ("course", "ring", "NaN"),
        ("course", "veer", "Infinity"),
    ],
)
def test_a_figure_that_no_flight_reaches_is_refused_by_name(table, column, figure):
    flight = fighting()
    data = json.loads(capture(flight).model_dump_json())
    tables = data["space"] | data["crews"]["crews"]["foe"]["plan"]
    tables[table]["columns"][column] = [figure]
    with pytest.raises(ContentError, match=f"its {column} is out of range"):
        restore(Flight(flight.scenario, populate=False), FlightState.model_validate_json(json.dumps(data)))


@pytest.mark.parametrize(
    ("make", "seconds"), [(coasting, 120), (capturing, 30), (fighting, 2), (mining, 3), (streaming, 10)]
)
def test_a_loaded_flight_goes_on_within_a_centimetre(make, seconds):
    flight = make()
    again = reloaded(flight)
    for each in (flight, again):
        fly(each, seconds)
    for ship in flight.sim.piloted.values():
        assert math.dist(ship.motion[:2], again.sim.ships[ship.id].motion[:2]) < 0.01
        assert ship.health == pytest.approx(again.sim.ships[ship.id].health)
    assert flight.script.state == again.script.state


def quicksave(player):
    player.press("quicksave")
    player.shell.saver.report(wait=True)
    return slots.saves(Slot("quick", "Test").stem)[0].path


@pytest.fixture
def flying(player):
    return player.start(scenario(wells=[RIME], ships=[me(**circular(1800))]))


def listing(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_quickload_goes_back_to_the_quicksave_and_writes_nothing(player, flying, home):
    quicksave(player)
    tick, files = flying.flight.sim.tick, listing(home)
    player.wait(2)
    player.press("quickload")
    player.shell.saver.report(wait=True)
    assert player.top is not flying and player.top.flight.sim.tick == pytest.approx(tick, abs=1)
    assert listing(home) == files


def test_a_loaded_game_waits_for_the_player_and_keeps_the_selection(player, flying):
    player.press("target")
    quicksave(player)
    player.press("quickload")
    tick = player.top.flight.sim.tick
    player.wait(1)
    assert (player.top.flight.sim.tick, player.top.cockpit.target) == (tick, "rime")
    player.hold("burn", 0.5)
    assert player.top.flight.delta_v


def test_leaving_a_loaded_game_saves_it_once_it_has_been_touched(player, flying):
    player.wait(6)
    quicksave(player)
    for presses, autosaves in (((), 0), (("target",), 1)):
        load(player.shell, slots.saves()[0])
        player.press(*presses)
        player.shell.pop(1)
        assert sum(file.kind == "auto" for file in slots.saves()) == autosaves


def test_quickload_never_jumps_to_another_game(player, flying):
    quicksave(player)
    other = player.start(load_shipped("inspection"))
    player.press("quickload")
    assert player.top is other and "no quicksave" in other.view.notices.showing[-1].text


def test_a_save_is_deleted_only_after_asking(player, flying):
    path = quicksave(player)
    player.shell.pop(1)
    player.choose("Load", "Delete a save", "Quicksave")
    assert path.exists()
    player.choose("Delete")
    assert not path.exists()


def test_leaving_saves_and_continue_goes_on(player, flying):
    player.press("orbit")
    player.wait(6)
    player.press("menu")
    player.choose("Main menu", "Continue")
    assert player.top.flight.sim.tick >= flying.flight.sim.tick and player.top.flight.autopilot.holding


def test_a_flight_begun_from_a_save_replays(player, flying):
    player.wait(1)
    quicksave(player)
    player.press("quickload")
    player.hold("burn", 1)
    player.wait(5)
    flown = player.top.flight
    player.shell.pop(1)
    playback = load_playback(archive.recordings()[0])
    while not playback.finished:
        playback.step()
    assert playback.flight.sim.state_hash() == flown.sim.state_hash() and playback.diverged_at is None


def test_autosaves_rotate_within_a_game_and_spare_other_games(player, flying):
    flying.save(Slot("auto", "Another game"))
    for _ in range(5):
        player.wait(0.1)
        flying.autosave()
    player.shell.saver.report(wait=True)
    assert [file.path.suffixes[0] for file in slots.saves()] == [".5", ".4", ".3", ".1"]


def test_any_name_is_a_slot_of_its_own(player, flying):
    names = ["../../up", "CON", "con", "a/b\\c:*?", "名前", "\N{ROCKET}", ".", "x" * 60, "{burn} <b>", "wasd"]
    for name in names:
        player.press("menu")
        player.choose("Save")
        player.press("W", "A")  # typed letters do not move through the menu
        player.type(name)
        player.press("Return")
    player.shell.saver.report(wait=True)
    assert sorted(file.head.slot for file in slots.saves()) == sorted(names)


@pytest.mark.parametrize(
    "damage", [lambda raw: raw[: len(raw) // 2], lambda raw: b"", lambda raw: raw.replace(b"1800", b"1900")]
)
def test_a_damaged_save_is_set_aside_and_the_last_good_one_offered(player, flying, damage):
    quicksave(player)
    player.wait(1)
    (path := quicksave(player)).write_bytes(broken := damage(path.read_bytes()) + b"x")
    player.press("quickload")
    assert player.top.title == "Damaged save" and path.read_bytes() == broken
    player.choose("Load the last good save")
    assert player.top.flight.sim.tick < 10
    assert [each.read_bytes() for each in (slots.folder() / "damaged").iterdir()] == [broken]


def test_saving_never_writes_over_a_damaged_or_newer_save(player, flying, home):
    quicksave(player).write_bytes(b"damaged")
    newer = json.dumps({"format": "wellward save", "version": VERSION + 1}).encode()
    (path := quicksave(player)).write_bytes(newer)
    player.press("quickload")
    assert "newer Wellward" in player.top.text
    player.press("Escape")
    for _ in range(4):
        quicksave(player)
    assert path.read_bytes() == newer and b"damaged" in listing(home).values()


def test_a_save_with_a_bom_and_crlf_opens(player, flying):
    path = quicksave(player)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    player.press("quickload")
    assert isinstance(player.top, Flying) and player.top is not flying


def test_a_full_disk_gives_a_message_and_play_goes_on(player, flying, home, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    quicksave(player)
    files = listing(home)
    monkeypatch.setattr("os.fsync", full)
    quicksave(player)
    assert "No space left" in flying.view.notices.showing[-1].text
    assert player.top is flying and listing(home) == files


def test_a_lost_flight_cannot_replace_a_save(player, flying, home):
    player.wait(6)
    quicksave(player)
    files = listing(home / "saves")
    flying.flight.finish(False, "A sector fault.")
    quicksave(player)
    player.shell.pop(1)
    assert listing(home / "saves") == files


def test_no_save_is_lost_when_the_game_is_killed():
    assert kill_saves.trial(kills=6, seed=2)["saves"] >= 6


def test_a_save_of_every_format_opens_and_flies_on(player, home):
    paths = sorted(KEPT.glob("*.save"))
    assert {read_head(path).version for path in paths} == set(range(1, VERSION + 1))
    for path in paths:
        load(player.shell, slots.SaveFile(path, None, 0))
        tick = player.top.flight.sim.tick
        assert player.top.summary() == read_head(path).summary
        player.press("pause")
        player.wait(1)
        assert player.shell.screens[1].flight.sim.tick > tick


def test_a_user_folder_that_cannot_be_made_gives_messages_and_play_goes_on(player, home):
    home.write_text("a file is in the way")
    for label in ("Mods", "Load", "Replays"):
        player.choose(label)
        player.press("Escape")
    player.choose("Missions", "Inspection")
    player.press("quicksave", "fullscreen")
    player.shell.saver.report(wait=True)
    assert "could not be saved" in player.top.view.notices.showing[-1].text
    assert "could not be saved" in player.shell.troubles[0]
