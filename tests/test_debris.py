import math
import random
from collections import Counter

import pytest

from game.content.frontier.happenings import happenings
from game.content.scenario import ShipSpec
from game.play.frontier import debris, events, factions, habs
from game.play.frontier.calendar import MONTH_TICKS
from game.play.frontier.income import earth_income, idle_habs
from game.play.frontier.state import Decision
from tests.flights import facts, fly
from tests.settling import base_on, new_game, news, put_in, reloaded, skip_months, station_in

LOW = "earth/Low 1"


@pytest.fixture
def game():
    return new_game(rich=True)


def shoot_down(game, ship_id, by="me"):
    ship = game.sim.ships[ship_id]
    ship.wound(dict.fromkeys(ship.hull.present, 1e4))
    game.sim.wounded[ship_id] = by
    fly(game, 0.1)


def chances(game, key):
    return [chance for _, chance in events.candidates(game, key, random.Random(1))]


def outcome(game, key, choice):
    """How many clouds a choice adds, in all."""
    before = sum(game.state.clouds.values())
    events.begin(game, decision := events.candidates(game, key, game.dice())[0][0])
    assert events.choose(game, decision, choice).take() is None
    return sum(game.state.clouds.values()) - before


@pytest.mark.parametrize(
    ("at", "by", "clouds"),
    [((0, 2530), "me", {"earth/Low 2": 1}), ((0, 9000), "me", {}), ((0, 2530), "earth", {})],
    ids=["in a well", "in open space", "in a crash"],
)
def test_a_ship_destroyed_in_combat_adds_a_cloud_to_the_nearest_orbit(game, at, by, clouds):
    game.bring_in([ShipSpec(id="foe", design="fighter", at=at, pilot="ai")])
    shoot_down(game, "foe", by)
    assert game.state.clouds == clouds


def test_a_ship_shot_to_a_hulk_and_then_to_pieces_is_one_kill(game):
    game.bring_in([ShipSpec(id="foe", design="corvette", at=(0, 2530), pilot="ai")])
    foe = game.sim.ships["foe"]
    foe.wound({i: 1e4 for i, section in enumerate(foe.hull.sections) if section.kind.role == "drive"})
    game.sim.wounded["foe"] = "me"
    fly(game, 1)
    assert game.state.clouds == {"earth/Low 2": 1}
    shoot_down(game, "foe")
    assert game.state.clouds == {"earth/Low 2": 1}


@pytest.mark.parametrize("tier", [1, 2, 3])
def test_a_hab_destroyed_by_violence_adds_its_tier(game, tier):
    station = station_in(game, LOW)
    for _ in range(tier - 1):
        habs.enlarge(game, station).take()
    shoot_down(game, station.id)
    assert game.state.clouds == {LOW: tier}
    assert not game.my_habs


def test_an_abandoned_hab_adds_none(game):
    station = station_in(game, LOW)
    assert habs.abandon(game, station).take() is None
    fly(game, 1)
    assert (game.state.clouds, station.id in game.sim.ships) == ({}, False)


def test_under_five_clouds_one_falls_a_quarter_of_the_time():
    dice = random.Random(1)
    falls = Counter(debris.decayed(4, dice) for _ in range(100_000))
    assert falls.keys() == {0, 1}
    assert falls[1] / 100_000 == pytest.approx(0.25, abs=0.005)


@pytest.mark.parametrize(("clouds", "shares"), [(5, [2 / 3, 1 / 3]), (20, [1 / 6, 1 / 3, 1 / 3, 1 / 6])])
def test_from_five_clouds_up_to_15_percent_fall_to_the_nearest_cloud(clouds, shares):
    dice = random.Random(1)
    falls = Counter(debris.decayed(clouds, dice) for _ in range(100_000))
    assert [falls[count] / 100_000 for count in range(len(falls))] == pytest.approx(shares, abs=0.005)


def test_clouds_fall_only_on_the_first_of_january(game):
    game.state.clouds["mars/Low"] = 1000
    skip_months(game, 11)
    assert game.state.clouds["mars/Low"] == 1000
    skip_months(game)
    assert game.date == "January 2061"
    assert 850 <= game.state.clouds["mars/Low"] < 1000


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("debris_strike", [1, 0]),
        ("debris_duty", [0, -1]),
        ("anti_satellite_test", [0, 2, 5]),
        ("destructive_testing", [0, 2, 5]),
        ("low_orbit_cleanup", [0, -3, -6]),
    ],
)
def test_each_choice_adds_or_removes_its_clouds(game, key, changes):
    station_in(game, LOW)
    game.state.clouds = {LOW: 20, "earth/ISS": 4}
    assert [outcome(game, key, choice) for choice in range(len(happenings().events[key].choices))] == changes


@pytest.mark.parametrize("key", ["debris_strike", "debris_duty"])
def test_strikes_and_duty_need_a_cloud_in_the_habs_orbit_and_are_likelier_with_more(game, key):
    station_in(game, LOW)
    game.state.clouds = {"earth/Low 2": 9}
    assert chances(game, key) == []
    game.state.clouds[LOW] = 1
    [one] = chances(game, key)
    game.state.clouds[LOW] = 5
    assert chances(game, key)[0] > one > 0


def test_a_strike_destroys_up_to_six_modules_and_spares_a_defended_station(game):
    station, lost = station_in(game, LOW), set()
    game.state.clouds = {LOW: 1}
    for _ in range(60):
        station.modules = ["lab"] * 7
        outcome(game, "debris_strike", 0)
        lost.add(7 - len(station.modules))
    assert lost == {1, 2, 3, 4, 5, 6}
    station.modules = ["defence"]
    assert chances(game, "debris_strike") == []


@pytest.mark.parametrize("key", ["debris_duty", "near_miss"])
def test_duty_and_a_near_miss_give_50_research(game, key):
    station_in(game, LOW)
    game.state.clouds, before = {LOW: 1}, game.held("research")
    outcome(game, key, 0)
    assert game.held("research") == before + 50


def test_a_near_miss_comes_once_and_is_likelier_for_a_hab_with_more_clouds(game):
    station_in(game, LOW), station_in(game, "earth/Low 2")
    game.state.clouds = {LOW: 3}
    dirty, clean = chances(game, "near_miss")
    assert dirty > clean > 0
    outcome(game, "near_miss", 0)
    assert chances(reloaded(game), "near_miss") == []


def test_a_cleanup_needs_ten_clouds_in_earths_four_orbits_and_buys_support(game):
    game.state.clouds = {LOW: 5, "earth/Tiangong": 4, "earth/High": 30}
    assert chances(game, "low_orbit_cleanup") == []
    game.state.clouds["earth/ISS"], support, metals = 1, game.support, game.held("metals")
    outcome(game, "low_orbit_cleanup", 2)
    assert game.support > support and game.held("metals") < metals
    assert game.state.clouds["earth/High"] == 30


def test_only_a_faction_with_a_station_proposes_a_test(game):
    for hab in [hab for hab in game.state.habs.values() if hab.owner != "hearth"]:
        habs.remove_hab(game, hab)
    proposals = events.candidates(game, "anti_satellite_test", game.dice())
    assert [decision.faction for decision, _ in proposals] == ["hearth"]


def test_kessler_syndrome_comes_once_at_forty_clouds_with_all_its_effects(game):
    game.state.research = []
    bases = [base_on(game, "mars", site) for site in range(4)]
    game.state.clouds = {LOW: 20, "earth/Low 2": 10, "earth/ISS": 5, "earth/Tiangong": 4, "earth/High": 9}
    skip_months(game)
    assert "Kessler" not in news(game)
    game.state.clouds["earth/Tiangong"] += 1
    skip_months(game)
    assert sum(map(game.clouds_in, debris.earth_orbits(game))) == 50
    assert 9 <= game.state.factions["hearth"].support - 25 <= 11
    assert "8% lower for 12 months" in events.text_of(game, game.state.decisions[0])
    seen = []
    for _ in range(13):
        seen.append((idle_habs(game), factions.capacity_of(game, "combine"), earth_income(game) / game.support / 0.8))
        game.sim.tick += MONTH_TICKS
    assert [each[:2] for each in seen] == [(bases[3:], 9)] * 3 + [([], 10)] * 10
    assert [each[2] for each in seen] == pytest.approx([0.92] * 12 + [1])
    assert chances(game, "kessler_syndrome") == []


def test_an_event_can_change_a_yield_for_good(game):
    site = game.site_of(base := base_on(game, "mars"))
    before = game.yields_at(site)
    events.begin(game, decision := Decision(event="rich_seam", hab=base.id, resource="metals"))
    assert events.choices(game, decision)[1].about.endswith(
        f"{before['metals']:.1f} to {before['metals'] * 1.5:.1f} a month, for good."
    )
    events.choose(game, decision, 1).take()
    assert reloaded(game).yields_at(site) == before | {"metals": before["metals"] * 1.5}


def test_an_unanswered_event_takes_its_first_choice_which_is_always_free(game):
    assert not any(event.choices[0].cost for event in happenings().events.values())
    events.begin(game, decision := Decision(event="anti_satellite_test", orbit=LOW, faction="hearth"))
    decision.due = game.sim.tick + 60
    fly(game, 2)
    assert (game.state.decisions, game.state.factions["hearth"].standing) == ([], -4)


@pytest.mark.parametrize(("clouds", "speed", "stings"), [(10, 0, 0), (0, 2500, 0), (10, 400, 1), (10, 2500, 1)])
def test_a_ring_stings_only_a_ship_that_crosses_it_fast(game, clouds, speed, stings):
    put_in(game, "earth/Extreme" if speed == 0 else "earth/High")
    debris.add_clouds(game, "earth/Extreme", clouds)
    game.crew.stand_down("coasting")
    game.player.body["vx"] += speed
    game.player.body["line_x"] = math.inf
    assert bool(facts(fly(game, 3), "stung")) == stings
    assert (0.9 < game.player.integrity < 1) == stings
