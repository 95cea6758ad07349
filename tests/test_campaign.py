"""The story: that it can be won, that it cannot get stuck, and its screens."""

import json
import math
from functools import cache

import pytest

from game.content.campaigns import campaign_files, load_campaign
from game.content.keys import key_label
from game.content.orders import Order
from game.play.flight import Flight
from game.play.progress import Score, awards
from game.sim.command import Command
from game.ui.campaign.chapter import ChapterFlight, Debrief
from game.ui.campaign.mission import Mission
from game.ui.campaign.story import PROGRESS
from game.ui.layout import pad_label
from game.view.hud.frame import Cockpit, Frame
from game.view.hud.hints import verb_chips
from tests.flights import facts
from tests.flights import fly as coast
from tools import mishaps
from tools.playthrough import TIME_LIMIT, chapters, fly
from tools.story.pilot import fly_a_tick


@cache
def story():
    return dict(chapters())


@cache
def flown(name):
    return mishaps.fly_reloading(story()[name])


def at(name, objective):
    return mishaps.reloaded(story()[name], flown(name)[1][objective])


@pytest.mark.parametrize(
    "name", ["inspection", "falling", "long-shot", "handover", "convoy", "claim", "cascade", "warship"]
)
def test_a_chapter_is_won_through_a_save_and_load_at_every_beat(name):
    flight, stages = flown(name)
    assert flight.outcome and flight.outcome.won, flight.outcome or flight.script.objective
    assert all(state.script.objective and state.script.marker and state.script.hint for state in stages.values())


@pytest.mark.parametrize("name", list(story()))
def test_every_gold_medal_can_be_won(name):
    chapters = load_campaign(campaign_files()["upright"]).chapters
    medals = next(chapter.medals for chapter in chapters if chapter.scenario == name)
    assert [award.metal for award in awards(Score.of(flown(name)[0]), medals)] == ["gold"] * 3


@pytest.mark.parametrize(
    ("name", "objective", "mishap", "thing", "reason"),
    [
        ("falling", "tow", mishaps.destroy, "freighter", "Second Helping was destroyed"),
        ("falling", "catch", mishaps.ground, "vault", "The seed vault is down on Ochre"),
        ("falling", "match", mishaps.strand, "freighter", "drifted beyond"),
        ("handover", "bend", mishaps.strand, "cutter", "past the last well"),
        ("claim", "deliver", mishaps.destroy, "home", "Fair Measure was destroyed"),
        ("cascade", "gig", mishaps.strand, "gig", "drifted beyond"),
        ("cascade", "search", mishaps.ground, "four", "Boat Four"),
        ("warship", "catch", mishaps.ground, "barge", "barge is down on Rime"),
    ],
)
def test_losing_what_a_chapter_needs_ends_it_and_says_why(name, objective, mishap, thing, reason):
    mishap(flight := at(name, objective), thing)
    assert reason in fly(flight, seconds=10).outcome.reason


@pytest.mark.parametrize("mishap", [mishaps.destroy, mishaps.ground, mishaps.strand])
def test_a_keystone_that_is_out_of_the_lane_in_any_way_counts_and_may_be_the_second(mishap):
    flight = at("long-shot", "hob")
    mishap(flight, "nob")
    coast(flight, 0.1)
    assert flight.script.state.leading == "hob"
    mishap(flight, "hob")
    coast(flight, 0.1)
    assert flight.script.state.leading == "ore"


@pytest.mark.parametrize("mishap", [mishaps.destroy, mishaps.ground, mishaps.strand])
def test_a_lost_crate_is_replaced(mishap):
    mishap(flight := at("falling", "depot"), "crate")
    coast(flight, 4)
    assert flight.script.state.leading == "depot"
    assert flight.sim.ships["crate"].motion.speed == pytest.approx(146, abs=1)


@pytest.mark.parametrize("verb", ["goto", "match"])
def test_the_computer_will_not_tow_the_seed_vault(verb):
    flight = at("falling", "deliver")
    flight.step(orders=[Order(verb=verb, target="Tally's net")])
    assert flight.plan is None
    assert "seedlings" in flight.script.state.log[-1].text


def test_the_beam_stays_on_until_both_keystones_are_broken():
    flight = at("long-shot", "nob")
    flight.step(orders=[Order(verb="match", target="nob"), Order(verb="lock", target="nob")])
    coast(flight, 12)
    flight.step(orders=[Order(verb="beam", on=True)])
    coast(flight, 25)
    assert flight.script.state.leading == "cover"


def test_keeping_still_while_the_warship_circles_loses_the_survey():
    assert "seized the survey" in fly(at("inspection", "dodge"), Flight.step, 72).outcome.reason


def test_hovering_among_the_parking_meters_loses_the_chapter():
    assert "impounded" in fly(at("long-shot", "meters"), Flight.step, 75).outcome.reason


@pytest.mark.parametrize(("name", "objective", "instead"), [("claim", "south", "stop"), ("cascade", "search", "orbit")])
def test_goto_does_not_fly_what_must_be_flown_by_hand(name, objective, instead):
    flight = at(name, objective)
    before, goto = flight.crew.verb, Order(verb="goto", target=flight.script.marker)
    flight.step(orders=[Order(verb="tether", on=False), goto])
    assert flight.crew.verb == before and [each["verb"] for each in facts(flight.events, "refused")] == ["goto"]
    assert "goto" not in [chip.action for chip in verb_chips(flight, Cockpit(target=flight.script.marker))]
    flight.give(flight.player_id, goto)  # as if it had been under way when the ban began
    coast(flight, 0.3)
    assert flight.crew.verb == instead


def test_the_warship_is_truly_out_of_sight_until_the_survey_is_read():
    flight = Flight(story()["inspection"])
    while flight.script.state.leading != "listen":
        fly_a_tick(flight)
        assert not flight.shows("upright")
    assert flight.crews.sensors.is_lit(flight.sim.ships["upright"])
    flight.remove("shroud")
    coast(flight, 0.5)
    assert flight.shows("upright")


def test_the_warship_cannot_be_outgunned_even_on_easy():
    flight = Flight(story()["warship"].model_copy(update={"difficulty": "easy"}))
    flight.step(orders=[Order(verb="guns", on=True), Order(verb="attack", target="upright")])
    assert not fly(flight, Flight.step, 120).outcome.won


def begin(player):
    player.choose("New game", "Difficulty", "Begin", "Fly")
    return player.top


def reach_checkpoint(player):
    screen = player.top
    player.press("goto")
    while not screen.checkpoints:
        screen.tick()
    player.look()
    return screen.flight.sim.tick


def test_new_game_flies_at_the_chosen_difficulty_and_a_wreck_retries_from_the_checkpoint(player):
    screen = begin(player)
    assert screen.flight.scenario.difficulty == "hard"
    tick = reach_checkpoint(player)
    player.wait(1)
    mishaps.destroy(screen.flight, "cutter")
    player.wait(2)
    assert (player.top.title, player.top.items[0].about) == ("Wrecked", "From: In orbit.")
    player.press("retry")
    assert abs(player.top.flight.sim.tick - tick) < 5
    assert player.top.flight.script.objective == "Hold ORBIT while the survey runs"


def test_a_gamepad_alone_begins_the_story_and_flies_the_low_pass(player):
    player.tap("A", "A", "A")
    script = (screen := player.top).flight.script
    player.tap("X")
    player.wait(90, until=lambda: script.state.leading == "inspect")
    player.tap("LB+Y")
    player.wait(0.3)
    assert "{retro}" in script.hint and key_label("retro") == pad_label("LS")
    for held, told in ((["LS"], None), (["LB", "RT"], "That will do")):
        for button in held:
            player.button(button, True)
        player.wait(2.5, until=lambda told=told: told and told in script.hint)
        for button in reversed(held):
            player.button(button, False)
    player.wait(60, until=lambda: script.state.leading == "climb")
    assert script.state.leading == "climb" and screen.flight.player.integrity == 1


@pytest.mark.parametrize(
    ("chapter", "objective", "label"), [("falling", "depot", "load lands here"), ("long-shot", "toll", "on target")]
)
def test_a_throw_and_a_lob_show_where_they_would_hit(player, monkeypatch, chapter, objective, label):
    flight, labels = at(chapter, objective), []
    player.shell.launch(screen := Mission(player.shell, flight))
    screen.draw(player.surface, 0.0)
    monkeypatch.setattr(Frame, "label", lambda _, text, *__, **___: labels.append(text))
    while flight.script.state.leading == objective and flight.sim.seconds < TIME_LIMIT:
        fly(flight, seconds=0.2)
        screen.cockpit.aim = flight.player.command.fire
        for overlay in screen.cockpit.overlays:
            overlay(screen.view.frame)
    assert label in labels


def test_a_save_keeps_the_chapter_its_comms_and_its_checkpoints(player):
    screen = begin(player)
    reach_checkpoint(player)
    player.press("pause", "quicksave", "quickload")
    loaded = player.top
    assert isinstance(loaded, ChapterFlight) and loaded is not screen
    assert loaded.flight.script.state.log == screen.flight.script.state.log != []
    assert loaded.checkpoints == screen.checkpoints
    player.press("log", "menu", "retry", "retry")
    assert player.top.flight.script.state.checkpoint == "In orbit"


def test_a_win_gives_medals_and_opens_the_next_chapter_for_good(player, home):
    player.choose("New game", "Chapters", "2.")
    assert player.top.title == "Chapters"
    player.choose("1.", "Fly")
    flight = fly(player.top.flight)
    player.look()
    assert [award.metal for award in player.top.awards] == ["gold", "gold", "gold"]
    best = json.loads((home / PROGRESS).read_text())["campaigns"]["upright"]["best"]
    assert best == {"inspection": Score.of(flight).model_dump()}
    player.choose("Main menu")
    player.shell.remembered.clear()
    player.shell.saver.report(wait=True)
    player.choose("Continue")
    assert isinstance(player.top, Debrief)
    player.choose("Next chapter", "Back", "New game", "Go on with chapter 2", "Fly")
    assert player.top.flight.scenario.name == "Falling"


def test_a_mod_adds_a_campaign_that_plays_to_its_ending(player, home):
    (folder := home / "mods" / "tiny").mkdir(parents=True)
    (folder / "tale.yaml").write_text("name: Tale\nchapters: [{scenario: only}]\nending: [{say: Goodbye}]")
    (folder / "only.yaml").write_text(
        "name: Only\nships: [{id: me, design: cutter, pilot: player, at: [0, 0]}]\nbeats: [{wait: 0.1, do: [win: Yes]}]"
    )
    player.choose("Mods", "Back", "New game", "Tale", "Begin", "Fly")
    player.wait(0.3)
    player.choose("The end")
    assert player.top.title == "Tale"


def test_a_foe_in_sight_does_not_take_the_selection_from_the_marker_after_a_load(player):
    player.shell.launch(screen := Mission(player.shell, at("convoy", "straggler")))
    player.wait(0.5)
    assert screen.flight.spotted
    assert screen.cockpit.target == "hope"


def test_lines_that_warp_ran_ahead_of_open_the_debrief(player):
    screen = begin(player)
    player.look()
    fly(screen.flight)
    screen.draw(player.surface, 0.0)
    player.look()
    said = [quote.text for page in player.top._pages for quote in page]
    assert screen.flight.script.state.log[-1].text in said


def test_a_crate_that_is_let_go_when_the_hint_says_so_hits_the_depot():
    flight = at("falling", "depot")
    while "crate" not in [tether.target for tether in flight.sim.tethers.values()]:
        fly_a_tick(flight)
    coast(flight, 0.5)
    for _ in range(12_000):
        x, y, vx, vy = flight.player.motion
        if flight.script.hint.startswith("Now!"):
            break
        flight.step(Command(heading=math.atan2(-vy, -vx), forward=float(y < -1500 and x > -900)))
    coast(flight, 0.6)  # the time to react
    flight.step(orders=[Order(verb="tether", on=False), Order(verb="orbit")])
    coast(flight, 40)
    assert flight.script.state.objectives["depot"] == "done"
