"""The game as it is played: keys and clicks into the real screens."""

import math
import subprocess
import sys

import pygame
import pytest

from game.app.window import last_crash, report_crash
from game.content.library import load_scenario, shipped_arenas
from game.content.scenario import ShipSpec
from game.play.playback import load_playback
from game.play.skirmish import skirmish
from game.sim import yard
from game.ui.flying import Flying
from game.ui.replaying import Replaying
from game.ui.settings import Settings, load_settings
from game.view.camera import FARTHEST, NEAREST
from tests.flights import RIME, circular, me, rock, scenario

ORBITING = scenario(
    wells=[RIME], ships=[me(**circular(1900), heading=90)], asteroids=[rock("r", (-1500, 0), (0, -134))]
)


def spot_of(screen, place):
    return tuple(map(round, screen.view.frame.spot(place)))


def brake_until_told(player):
    player.hold("retro", 2.5)
    player.key("fine", True)
    player.key("burn", True)
    player.wait(5, until=lambda: "{faster}" in player.top.flight.script.hint)
    player.key("burn", False)
    player.key("fine", False)


def test_the_prompts_of_inspection_lead_to_its_end(player):
    screen = player.start(load_scenario("inspection"))
    script = screen.flight.script
    player.hold("burn", 1.2)
    assert script.objective == "Come to a stop"
    player.press("stop")
    player.wait(8)
    assert script.objective == "Fly into Rime's pull"
    player.mouse(spot_of(screen, (0, 0)), True, pygame.BUTTON_RIGHT)
    player.wait(2.5)
    player.hold("burn", 1.7)
    player.mouse((0, 0), False, pygame.BUTTON_RIGHT)
    player.wait(30, until=lambda: script.objective == "Engage ORBIT")
    player.press("orbit")
    player.wait(70, until=lambda: script.objective == "Inspect Rime")
    player.press("inspect")
    brake_until_told(player)
    player.wait(60, until=lambda: script.objective == "Climb, and send the pictures")
    player.press("orbit")
    while screen.flight.plan.ring < 2150:
        player.press("raise")
    player.wait(200, until=lambda: "the place to brake" in script.hint)
    brake_until_told(player)
    player.wait(60, until=lambda: script.objective == "Stay in orbit, and listen")
    player.wait(90, until=lambda: script.marker == "Rime's shadow")
    screen.cockpit.target = None
    player.press("goto")
    for shadow in ((-1400, 700), (-400, -1550)):
        player.wait(60, until=lambda: "He can see you" in script.hint)
        player.click(spot_of(screen, shadow))
        player.press("goto")
        player.wait(15)
    player.wait(40, until=lambda: script.marker == "The way home")
    screen.cockpit.target = None
    player.press("goto")
    player.wait(20, until=lambda: script.objective == "Go dark, and coast clear")
    player.press("cancel")
    player.wait(60, until=lambda: player.top is not screen)
    assert player.top.title == "Mission complete"
    assert screen.flight.player.integrity == 1


def test_the_survey_fills_only_while_orbit_holds(player):
    screen = player.start(load_scenario("inspection"))
    player.press("goto")
    player.wait(60, until=lambda: screen.flight.script.variables.get("survey", 0) > 10)
    player.press("left")
    filled = screen.flight.script.variables["survey"]
    player.wait(3)
    assert screen.flight.script.variables["survey"] == filled
    assert "only while ORBIT holds" in screen.flight.script.hint


def test_the_prompts_of_the_proving_ground_lead_to_its_end(player):
    screen = player.start(load_scenario("proving-ground"))
    script = screen.flight.script
    player.press("goto")
    player.wait(40, until=lambda: script.marker == "tender")
    while screen.cockpit.target != "tender":
        player.press("target")
    player.press("match")
    player.wait(120, until=lambda: script.objective == "Plan a burn")
    player.press("pause", "node", *["Up"] * 26, "fly_node", "pause")
    player.wait(150, until=lambda: script.marker == "bob")
    screen.cockpit.target = None
    player.press("goto")
    player.wait(90, until=lambda: screen.flight.outcome)
    assert player.top.title == "Mission complete"


def test_a_wreck_offers_an_instant_retry(player):
    wrecked = player.start(scenario(wells=[RIME], ships=[me((1100, 0), velocity=(-200, 0))]))
    player.wait(3)
    assert player.top.title == "Wrecked"
    player.press("retry")
    assert isinstance(player.top, Flying) and player.top is not wrecked and player.top.flight.player


def test_a_node_is_dragged_into_shape_while_paused_and_then_flown(player):
    screen = player.start(ORBITING)
    player.press("pause", "node")
    tick, (x, y) = screen.flight.sim.tick, (at := screen.view.foresight.path.at(1200))[:2]
    way, arm = (at.vx / at.speed, -at.vy / at.speed), screen.view.frame.ink.px(56)
    handle, pulled = (
        [c + d * far for c, d in zip(spot_of(screen, (x, y)), way, strict=True)] for far in (arm, arm + 60)
    )
    player.mouse(handle, True)
    player.send(pygame.MOUSEMOTION, pos=pulled)
    player.mouse(pulled, False)
    player.look()
    highest = max(apsis.radius for apsis in screen.view.foresight.planned.apsides(1300))
    assert highest > 2300 and screen.flight.sim.tick == tick
    player.press("fly_node", "pause")
    player.wait(23)
    assert max(apsis.radius for apsis in screen.view.foresight.path.apsides()) == pytest.approx(highest, rel=0.001)


def test_a_click_selects_a_rock_a_world_or_a_point(player):
    screen = player.start(ORBITING)
    player.press("pause")
    player.click(spot_of(screen, screen.flight.sim.locate("r")))
    assert screen.cockpit.target == "r" and screen.view.foresight.target_path
    player.click(spot_of(screen, (300, 300)))
    assert screen.cockpit.target == "rime"
    player.click(spot_of(screen, (0, 2000)))
    assert math.dist(screen.cockpit.target, (0, 2000)) < 20


def test_cancelling_a_verb_drops_the_warp(player):
    screen = player.start(ORBITING)
    player.press("orbit", "faster", "faster", "faster")
    assert screen.pace.warp == 8
    player.press("cancel")
    assert screen.pace.warp == 1


def test_the_ship_stays_in_view_at_every_zoom(player):
    screen = player.start(ORBITING)
    for notches, half_height in ((1, NEAREST), (-1, FARTHEST)):
        for _ in range(40):
            player.send(pygame.MOUSEWHEEL, y=notches)
            player.look(0.1)
            assert player.surface.get_rect().collidepoint(spot_of(screen, screen.flight.player.motion))
        assert 300 / screen.view.frame.view.scale == pytest.approx(half_height, rel=0.02)


def test_a_flight_that_is_left_can_be_watched_from_the_menu(player):
    flown = player.start(ORBITING)
    player.hold("burn", 0.3)
    player.wait(6)
    player.press("menu")
    player.choose("Main menu")
    player.choose("Replays")
    player.press("Return", *["faster"] * 4)
    player.wait(3)
    assert isinstance(player.top, Replaying)
    assert player.top.flight.sim.state_hash() == flown.flight.sim.state_hash()


def test_the_list_of_replays_shows_length_and_result_and_the_timeline_seeks(player, home):
    flown = player.start(ORBITING)
    player.wait(12)
    flown.flight.finish(True, "Well flown.")
    player.shell.pop(1)
    (home / "recordings" / "0 mine.json").write_text('{"format": "wellward recording", "game": "0", "content": ""}')
    player.choose("Replays")
    won, old, _ = player.top.items
    assert won.note.split()[:2] == ["won", "0:12"] and won.about == "Well flown."
    assert old.label == "0 mine" and "cannot be played" in old.note
    player.press("Return", "pause")
    playback = player.top.playback
    for seek, seconds in (
        (lambda: player.click((512, 5)), 6),
        (lambda: player.press("skip"), 12),
        (lambda: player.tap("LT"), 2),
    ):
        seek()
        player.wait(5, until=lambda: not playback.seeking)
        assert player.top.flight.sim.seconds == pytest.approx(seconds, abs=0.1)
    player.press("menu")
    assert player.top.title == "Replays"


def test_a_crash_saves_the_recording_and_a_log_and_says_where(player, home, monkeypatch):
    screen = player.start(ORBITING)
    player.wait(1)
    monkeypatch.setattr(screen.flight.sim, "move", lambda: 1 / 0)
    try:
        player.look()
    except ZeroDivisionError:
        message = report_crash(player.shell)
    [log], [recording] = home.glob("crashes/*.log"), home.glob("recordings/*")
    assert str(log) in message and str(recording) in message and "ZeroDivisionError" in log.read_text()
    assert load_playback(recording).recording.ticks == screen.flight.sim.tick + 1
    assert last_crash() and not last_crash()


@pytest.mark.parametrize("name", ["<b>{burn}</b> {0} %s", "\x00\u0301", "W" * 80, "氷の世界 🚀"])
def test_any_name_can_be_shown(player, name):
    named = scenario(name=name, wells=[{**RIME, "name": name}], ships=[me((1300, 0))], beats=[{"do": [{"say": name}]}])
    screen = player.start(named)
    player.press("inspect")
    assert all(player.surface.get_rect().contains(rect) for rect in screen.view.frame.taken[:4])


def test_ring_moves_add_up_while_paused_and_survive_a_reversal(player):
    screen = player.start(ORBITING)
    player.press("orbit", "pause", "lower", "lower", "reverse")
    assert (screen.flight.plan.ring, screen.flight.plan.sense) == (pytest.approx(1700, abs=1), -1)


def test_a_click_on_an_off_screen_pointer_selects_what_it_points_at(player):
    screen = player.start(scenario(ships=[me()], beacons=[{"id": "far", "at": (0, 50_000)}]))
    [(pointer, _)] = screen.view.frame.links
    player.click(pointer.center)
    assert screen.cockpit.target == "far"


def test_a_skirmish_is_won_from_the_menu_with_attack(player, monkeypatch):
    monkeypatch.setattr("random.randrange", lambda _: 3)
    player.choose("Skirmish")
    assert player.top.odds == "close"
    for label in ("Your ship", "Raiders' skill"):
        player.light(label)
        player.press("Left")
    assert player.top.odds == "with you"
    player.choose("Launch")
    flight = player.top.flight
    assert (flight.player.design.name, flight.scenario.difficulty) == ("Warship", "easy")
    for _ in range(40):
        player.wait(6, until=lambda: flight.outcome)
        if not flight.outcome and flight.spotted:
            player.press("attack", "section", "torpedo", "railgun")
    assert flight.outcome.won


def test_the_result_of_a_skirmish_leads_to_its_replay_and_to_another_even_after_a_retry_and_a_load(player):
    player.choose("Skirmish", "Launch")
    player.top.retry()
    player.wait(1)
    player.press("quicksave", "quickload")
    player.hold("burn", 2)
    flight = player.top.flight
    flight.finish(True, "Enough.")
    player.look()
    player.choose("Watch the replay")
    player.wait(3)
    assert player.top.flight is not flight and player.top.flight.player.motion == flight.player.motion
    player.press("menu")
    player.choose("Set up another")
    assert [screen.title for screen in player.shell.screens] == ["", "Skirmish"]


@pytest.mark.parametrize(("y", "high"), [(1, False), (-1, True)])
def test_comms_keep_off_the_objective(player, y, high):
    beats = [{"do": [{"marker": "goal"}, {"who": "oda", "say": "A line that is long enough to take up room. " * 2}]}]
    screen = player.start(scenario(ships=[me()], beacons=[{"id": "goal", "at": (0, 0)}], beats=beats))
    player.wait(1)
    screen.flight.sim.beacons["goal"] = screen.view.frame.view.to_space(512, 300 - 190 * y)
    for _ in range(10):
        player.look()
    assert screen.cockpit.comms.showing and screen.cockpit.comms.high == high


def test_settings_persist_and_a_broken_file_is_set_aside(player, home):
    player.choose("Settings")
    for label in ("Volume", "Screen shake"):
        player.light(label)
        player.press("Left")
    player.press("menu")
    assert load_settings() == (Settings(master=90, shake=False), None)
    (home / "settings.yaml").write_text("music: loud")
    settings, trouble = load_settings()
    assert settings == Settings() and "settings.yaml:1: music: expected a whole number" in trouble
    assert (home / "settings-broken.yaml").read_text() == "music: loud"


def test_no_kernel_compiles_after_the_warm_up():
    script = """
from game.app.warm_up import warm_up
warm_up()
from numba.core import event
from tools.battle import Battle
with event.install_recorder("numba:compiler_lock") as compiled:
    fight = Battle(1)
    for action in ("node", "guns", "railgun", "orbit", "map", "map", "attack", "section"):
        fight.rig.screen.act(action)
        for _ in range(40):
            fight.top_up()
            fight.rig.frame()
assert not compiled.buffer
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_attack_never_turns_on_an_ally_and_hunts_instead(player):
    screen = player.start(
        skirmish(load_scenario(str(shipped_arenas()[1])), ["corvette", "fighter"], ["fighter"], "easy", 1)
    )
    screen.cockpit.target = "ally2"
    player.press("attack")
    assert screen.flight.crew.verb == "hunt" and not screen.flight.crews.sensors.grudges


def test_brushing_ore_aside_is_not_reported_as_damage(player):
    screen = player.start(scenario(ships=[me()], asteroids=[rock("r", (40, 0), (-40, 0), 1)]))
    screen.flight.sim.body_of("r")["mass"] = 150
    player.wait(1)
    assert screen.flight.sim.locate("r").vx > -30 and screen.view.notices.showing == []


def _chips(screen):
    return {chip.action: rect for chip, rect in screen.view.hud.chips}


@pytest.mark.parametrize(("mooring", "verb"), [("land", "orbit"), ("dock", "match")])
def test_a_click_on_its_chip_gets_a_moored_ship_under_way(player, mooring, verb):
    screen = player.start(scenario(wells=[RIME], ships=[me(**circular(1800))]))
    sim = screen.flight.sim
    yard.add_station(sim, "hab", "Hab", 2, 0, "survey", sim.wells.named("rime"), 1800, 20, False)
    screen.cockpit.target = "hab"
    player.press(mooring)
    player.wait(90, until=lambda: sim.is_moored("me"))
    player.click(_chips(screen)["burn"].center)
    player.wait(60, until=lambda: screen.flight.autopilot.holding)
    assert (screen.flight.crew.verb, sim.is_moored("me"), screen.flight.player.integrity) == (verb, False, 1)


def test_a_crowded_key_bar_keeps_to_two_rows_and_to_the_verbs_that_matter(player):
    ships = [me(**circular(1900), design="corvette")]
    screen = player.start(
        scenario(wells=[RIME], ships=ships, asteroids=[rock("r", (1900, 80))], beats=[{"do": [{"hint": "{land}"}]}])
    )
    screen.cockpit.target = "r"
    player.press("orbit")
    chips = _chips(screen)
    assert len({rect.centery for rect in chips.values()}) == 2
    assert {"orbit", "beam", "land", "lower", "raise", "commands"} <= chips.keys() and "attack" not in chips


def fighter(name, at, faction):
    return {"id": name, "design": "fighter", "pilot": "ai", "faction": faction, "at": at}


def test_a_torpedo_is_refused_while_a_friend_is_selected(player):
    screen = player.start(scenario(ships=[me(at=(0, 0), design="corvette"), fighter("friend", (600, 0), "survey")]))
    player.press("target")
    player.wait(0.5)
    player.press("torpedo")
    player.wait(0.5)
    assert not screen.flight.sim.ordnance
    assert "friend is on your side" in screen.view.notices.showing[-1].text


def test_a_foe_that_shows_does_not_take_the_place_of_a_point_just_clicked(player):
    screen = player.start(scenario(ships=[me(at=(0, 0), design="corvette")]))
    player.click(spot_of(screen, (300, 200)))
    screen.flight.bring_in([ShipSpec(**fighter("foe", (2000, 0), "raiders"))])
    player.wait(2)
    assert screen.flight.spotted and isinstance(screen.cockpit.target, tuple)
    player.wait(4)
    assert screen.cockpit.target == "foe"


def test_the_closest_pass_of_an_orbit_is_the_next_one(player):
    screen = player.start(scenario(wells=[RIME], ships=[me(at=(1500, 0), velocity=(0, 122))]))
    player.press("target")
    for _ in range(8):
        player.wait(7)
        player.look()
        low = next(apsis for apsis in screen.view.foresight.path.apsides(0) if apsis.lowest)
        assert screen.view.foresight.approach.seconds < low.sample / 60 + 0.5
