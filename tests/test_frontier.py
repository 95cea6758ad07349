import json
import math
import random

import pytest

from game.content.cells import cell_at
from game.content.faults import ContentError
from game.content.frontier.economy import economy
from game.content.frontier.happenings import goals
from game.content.orders import Order
from game.play.frontier import contracts, dock, events, factions, habs, prospecting, raids, routes
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.goals import aims, build_starship, present_goal
from game.play.frontier.income import hab_income, income
from game.play.frontier.offers import listed
from game.play.frontier.refit import refit
from game.play.frontier.research import research
from game.play.frontier.state import Decision
from game.play.frontier.stations import bearing_of
from game.play.frontier.wrecks import abandon_ship
from game.play.snapshot import capture
from game.sim.command import IDLE, Command
from tests.flights import facts, fly, knock_out, order
from tests.settling import base_on, dock_at, new_game, news, put_in, reloaded, skip_months, station_in
from tools.frontier.pilot import Pilot
from tools.frontier.soak import every_offer, soak
from tools.fuzz import revalue


@pytest.fixture
def game():
    return new_game()


@pytest.fixture
def rich():
    return new_game(rich=True)


def test_the_guided_goals_lead_to_a_base_that_earns_within_three_minutes(game):
    pilot, moon = Pilot(game), game.system.world("moon")
    site = moon.sites[2]
    assert habs.found_base(game, site).refusal == "Survey Moon first."
    assert present_goal(game).target == "moon"
    assert pilot.study(moon)
    assert habs.found_base(game, site).take() == "Land at Copernicus first."
    assert pilot.to_site(site)
    offer = habs.found_base(game, site)
    assert (offer.take(), offer.take()) == (None, "Copernicus Base stands here.")
    pilot.wait(1)
    assert present_goal(game).title == "Add a lab to your base"
    metals = game.held("metals")
    [month] = facts(fly(game, 60, until="month"), "month")
    assert game.held("metals") - metals == pytest.approx(game.yields_at(site)["metals"]) == month["income"]["metals"]
    assert game.sim.seconds <= 180


def test_a_lab_surveys_only_from_an_interface_orbit_and_learns_less_from_a_class_it_knows(game):
    put_in(game, "mars/Synchronous")
    fly(game, 7)
    assert game.state.worlds["mars"] == "known"
    put_in(game, "mars/Low")
    fly(game, 7)
    assert (game.state.worlds["mars"], game.held("research")) == ("studied", 27)
    assert prospecting.lab_points(game, game.system.world("venus")) == 13
    put_in(game, "moon/Low")
    knock_out(game, lambda section: section.kind.name == "Science lab")
    fly(game, 7)
    assert game.state.worlds["moon"] == "known"


def test_probes_fly_to_every_known_world_through_dead_sectors_and_a_reload(game):
    count, credits = len(prospecting.unprobed(game)), game.held("credits")
    assert prospecting.probe_all(game).take() is None
    assert (len(game.probes.targets), game.held("credits")) == (count, credits - 12 * count)
    assert prospecting.probe(game, game.system.world("mars")).refusal == "A probe is on its way."
    fly(game, 65)
    assert game.is_surveyed(game.system.world("moon")) and not game.is_surveyed(game.system.world("vesta"))
    assert cell_at(*game.probes.flying()["vesta"][:2]) not in game.streamer.live
    loaded = reloaded(game)
    assert loaded.probes.flying() == game.probes.flying()
    fly(loaded, 40)
    assert not loaded.probes.targets and not prospecting.unprobed(loaded)


def test_a_probe_falls_toward_a_well_that_it_passes(game, monkeypatch):
    monkeypatch.setattr("game.play.frontier.probes.steer_torpedoes", lambda *_: None)
    prospecting.probe(game, game.system.world("mars")).take()
    start = game.probes.flying()["mars"]
    fly(game, 1)
    change = game.probes.flying()["mars"].relative_to(start)
    assert math.hypot(change.vx, change.vy) == pytest.approx(game.orbit_here.pull, rel=0.1)


@pytest.mark.parametrize(("orbit", "surveyed"), [("moon/High", True), ("earth/Low 1", False)])
def test_a_probe_thrown_by_hand_surveys_the_world_that_it_falls_toward(game, orbit, surveyed):
    game.state.grid = tuple(row.replace("Y", "J") for row in game.state.grid)
    put_in(game, orbit)
    game.crew.stand_down("aiming")
    game.player.body["angle"], game.player.body["spin"] = math.pi + math.copysign(0.5, game.orbit_here.turn_rate), 0
    order(game, "probe")
    fly(game, 8)
    assert game.is_surveyed(game.system.world("moon")) == surveyed
    assert game.held("research") == 3 * surveyed


@pytest.mark.parametrize(("touched", "helped", "points"), [(True, False, 54), (True, True, 27), (False, False, 27)])
def test_a_survey_pays_double_after_half_a_minute_flown_by_hand(game, touched, helped, points):
    game.state.worlds["mars"] = "studied"
    put_in(game, "mars/Low")
    order(game, "cancel")
    game.step(Command(turn=0.1) if touched else IDLE)
    fly(game, 30)
    if helped:
        order(game, "orbit")
    game = reloaded(game)
    game.state.worlds["mars"] = "known"
    fly(game, 8)
    assert f"+{points} research" in news(game) and ("by_hand" in game.state.goals) == (points == 54)
    assert game.held("research") == points + 40 * (points == 54)


def test_research_makes_the_ships_lab_learn_more(game):
    mars = game.system.world("mars")
    first = prospecting.lab_points(game, mars)
    game.state.research = ["interferometry", "spectrometry"]
    assert prospecting.lab_points(game, mars) == pytest.approx(5 * first, abs=5)


def test_enlarging_a_base_adds_a_mine_and_gives_what_it_promised(rich):
    base = base_on(rich, "mars", modules=["mine", "lab"])
    put_in(rich, "mars/Low")
    offer, before = habs.enlarge(rich, base), hab_income(rich, base)
    assert offer.take() is None
    after = hab_income(rich, base)
    assert (after["metals"], after["research"]) == pytest.approx((2.5 * before["metals"], 3))
    assert offer.about.endswith(f"+{listed({good: after[good] - before[good] for good in after})} a month.")


def test_an_optional_goal_does_not_hide_the_goals_after_it(game):
    game.state.goals = [*goals().guided, "five_bases", "three_contracts"]
    assert present_goal(game).title == "Earn something by hand"
    game.state.goals.append("refit")
    assert present_goal(game).title == "Study ten worlds with your lab"


def test_a_large_deal_costs_what_its_lots_would_one_by_one(game):
    dock_at(game, "iss")
    twin, count = reloaded(game), dock.most_lots(game, "water", True)
    assert dock.trade(game, "water", True, count).take() is None
    while dock.trade(twin, "water", True).take() is None:
        pass
    assert game.state.stock == twin.state.stock and count > 1
    game.gain({"water": 1e4})
    assert dock.most_lots(game, "water", False) == 10


def test_intel_comes_by_agreement_or_by_an_agent(game):
    game.gain({"credits": 1000})
    assert "standing of 20" in factions.share_intel(game, "institute").refusal
    assert factions.turn_agent(game, "combine").take() is None
    assert game.is_surveyed(game.system.world("psyche")) and game.state.factions["combine"].standing == -15
    while factions.send_gift(game, "institute").take() is None:
        pass
    assert factions.share_intel(game, "institute").take() is None
    skip_months(game, 30)
    assert len(game.state.factions["institute"].surveyed) == 5 and not factions.secrets_of(game, "institute")


def test_rivals_claim_sites_but_never_a_worlds_last(game):
    skip_months(game, 400)
    claims = [hab for hab in game.state.habs.values() if not hab.orbit]
    assert len(claims) == 5 + 10 + 2 - 5
    assert all(any(game.base_at(site) is None for site in game.system.world(hab.world).sites) for hab in claims)


def test_research_unlocks_tiers_and_charts_more_worlds(game):
    base = base_on(game, "moon")
    assert habs.enlarge(game, base).refusal == "Research Settlements first."
    assert research(game, "settlements").refusal == "You are short of 140 research."
    game.gain({"research": 1000})
    assert research(game, "colonies").refusal == "Research Settlements first."
    assert research(game, "settlements").take() is research(game, "telescopes").take() is None
    assert habs.enlarge(game, base).refusal == "Fly to an interface orbit of Moon, or land there."
    assert "pluto" not in game.state.worlds
    fly(game, 6)
    assert "pluto" in game.state.worlds


def test_habs_are_limited_by_slots_tiers_caps_and_control(rich):
    game, base = rich, base_on(rich, "phobos")
    put_in(game, "phobos/Parking")
    assert habs.add_module(game, base, "mine").refusal == "A base runs one mine for each tier."
    assert habs.add_module(game, base, "lab").take() is None
    assert "Every slot is taken" in habs.add_module(game, base, "lab").refusal
    assert habs.enlarge(game, base).refusal == "Phobos allows no hab above tier 1."
    point = game.orbit_of(station_in(game, "earth+L1/Halo"))
    assert habs.found_station(game, point).refusal == "This orbit is full: it holds 1."
    game.state.research = []
    base_on(game, "mars", 0), base_on(game, "mars", 1)
    assert "only 4 habs" in habs.found_station(game, put_in(game, "earth/High")).refusal


def test_only_an_interface_station_works_the_bases_below(rich):
    base = base_on(rich, "moon")
    station_in(rich, "moon/High")
    assert habs.add_module(rich, base, "lab").refusal
    station_in(rich, "moon/Low")
    put_in(rich, "earth/High")
    assert habs.add_module(rich, base, "lab").take() is None


def test_collectors_gather_antimatter_only_in_certain_orbits(rich):
    assert "no use here" in habs.add_module(rich, station_in(rich, "earth/High"), "collector").refusal
    station_in(rich, "jupiter/Low", "collector", "collector")
    assert income(rich)["antimatter"] == pytest.approx(2 * 0.6 * 1.2)


def test_a_station_lasts_and_produces_while_its_sector_is_retired(rich):
    game, station = rich, station_in(rich, "earth/Low 2", "lab")
    game.state.clouds["earth/Low 2"] = 3
    put_in(game, "pluto/Low")
    fly(game, 2)
    assert station.id not in game.sim.ships and income(game)["research"] == 2
    game = reloaded(game)
    game.step(orders=[routes.order_to_hab(game, station)])
    fly(game, 200, until="docked")
    assert game.port == station and game.state.clouds["earth/Low 2"] == 3
    assert math.dist(game.sim.locate(station.id)[:2], game.orbit_of(station).place(bearing_of(game, station))) < 5


def test_a_full_orbit_of_stations_has_no_collisions(rich):
    stations = [station_in(rich, "moon/Low") for _ in range(8)]
    assert not facts(fly(rich, 10), "contact")
    assert all(station.id in rich.sim.ships for station in stations)


def test_trade_moves_the_price_and_never_pays_for_a_round_trip(game):
    assert dock.trade(game, "metals", True).refusal == "Dock at a station first."
    dock_at(game, "iss")
    fly(game, 1)
    before, price = dict(game.state.stock), dock.price_of(game, "metals", True)
    dock.trade(game, "metals", True).take()
    assert game.held("metals") == before["metals"] + 10 and dock.price_of(game, "metals", True) > price
    dock.trade(game, "metals", False).take()
    assert game.held("metals") == before["metals"] and game.held("credits") < before["credits"]
    dock_at(game, "exchange")
    assert dock.price_of(game, "metals", True) < price


def test_the_home_port_mends_even_a_penniless_outcast(game):
    dock_at(game, "iss")
    game.player.wound({0: 30})
    game.state.stock["credits"], game.state.factions["institute"].standing = 0, -100
    assert dock.repair(game).take() is None and game.player.integrity == 1
    game.state.factions["hearth"].standing = -100
    dock_at(game, "tiangong")
    assert "will not deal" in dock.trade(game, "water", False).refusal


@pytest.mark.parametrize(
    ("grid", "reason"),
    [
        (("DRC.H",), "fall apart"),
        (("DRCHHHHHHH",), "takes 45"),
        (("DHC",), "needs an RCS"),
        (("RD", "CH", "H.", "H."), "balance it"),
        (("DRCX",), "Research Railguns"),
        (("DRCW",), "No yard sells"),
        (("DRC?",), "no section"),
        (("DRC" + "D" * 13,), "must fit"),
        (("D" * 14, "RCDDDDDDDDDDDR", "D" * 14), "up to 40 sections"),
        ((), "controller"),
    ],
)
def test_a_refit_is_refused_with_the_reason(game, grid, reason):
    dock_at(game, "iss")
    assert reason in refit(game, grid).refusal


def test_a_refit_charges_only_for_new_sections_and_outlasts_a_wreck(game):
    dock_at(game, "iss")
    first, lighter = game.state.grid, tuple(row.replace("B", "") for row in game.state.grid)
    assert refit(game, lighter).cost == {} and refit(game, lighter).take() is None
    assert refit(game, first).cost == {}
    armed = tuple(row.replace("B", "L") for row in first)
    assert refit(game, armed).cost == economy().yard.sections["l"].cost
    refit(game, armed).take()
    abandon_ship(game).take()
    fly(game, 7)
    assert game.player.design.grid == armed and not game.port


@pytest.mark.parametrize("role", ["drive", "controller", None], ids=["no drive", "no controller", "blown up"])
def test_a_wrecked_pilot_with_nothing_gets_a_new_ship_even_across_a_reload(game, role):
    put_in(game, "pluto/Low")
    game.state.stock.clear()
    knock_out(game, lambda section: role in (None, section.kind.role))
    fly(game, 1)
    game = reloaded(game)
    assert facts(fly(game, 8), "rescued")
    assert (game.outcome, game.player.integrity, game.orbit_here.id) == (None, 1, "earth/Low 1")
    assert Pilot(game).to_station(game.state.habs["iss"])


def test_a_destroyed_port_keeps_its_place_and_is_rebuilt(rich):
    rich.sim.wounded["iss"] = "me"
    rich.sim.destroy("iss")
    fly(rich, 1)
    assert rich.state.factions["institute"].standing == -40
    assert "full" in habs.found_station(rich, rich.system.orbit("earth/ISS")).refusal
    skip_months(rich, 4)
    assert "iss" in rich.sim.ships


def raided(game, modules):
    base = base_on(game, "moon", modules=modules)
    game.state.next_raid = 0
    skip_months(game, 14)
    assert aims(game)[0].title == "Raid on Moon"
    return base


@pytest.mark.parametrize(("modules", "left"), [(["mine"], []), ([], None), (["mine", "defence"],) * 2])
def test_a_raid_left_alone_strips_a_hab_then_destroys_it_unless_it_is_defended(game, modules, left):
    base, water = raided(game, modules), game.held("water")
    game.state.raid.due = game.sim.tick
    raids.tend_raid(game)
    assert (base.modules if game.my_habs else None) == left
    assert game.held("water") == pytest.approx(water * (1 if left else 0.9), abs=1)
    assert game.state.clouds.get("moon/Low", 0) == (left != [])


def test_a_raid_met_in_person_is_a_real_fight(game):
    raided(game, ["mine"])
    put_in(game, "moon/High")
    Pilot(game).fight(game.state.raid.band, lambda: game.state.raid)
    assert "The raid is beaten off" in news(game) and game.my_habs[0].modules == ["mine"]
    assert game.crew.verb != "attack"


def test_a_raid_falls_due_if_its_defender_comes_and_goes(game):
    base = raided(game, ["mine"])
    put_in(game, "moon/High")
    [raider] = game.state.raid.band.ships
    game.sim.body_of(raider)["y"] += 20_000
    game.state.raid.due = game.sim.tick
    put_in(game, "earth/Low 1")
    assert (game.state.raid, base.modules, raider in game.sim.ships) == (None, [], False)


def test_a_raid_stops_warp_with_two_months_to_go_and_says_what_is_at_stake(game):
    raided(game, ["mine"])
    game.state.raid.due = game.sim.tick + 122 * 60
    game.sim.events.clear()
    assert len(facts(fly(game, 4), "alert")) == 1
    assert "they will wreck 1 module and take 10% of your resources" in news(game)


def test_the_starship_needs_its_yard_and_the_public_and_play_goes_on(rich):
    game, station = rich, station_in(rich, "eris/Low", "shipyard")
    dock_at(game, station.id)
    assert "tier 3" in build_starship(game).refusal
    habs.enlarge(game, station).take(), habs.enlarge(game, station).take()
    assert "public support" in build_starship(game).refusal
    game.sway(50)
    assert [build_starship(game).take() for _ in range(4)] == [None, None, None, "She is on her way."]
    assert facts(fly(game, 2), "starship") and "launch" in game.state.goals and game.outcome is None


def test_a_pilot_who_turns_elsewhere_is_not_taken_to_the_station_they_set_out_for(game):
    order(game, "dock", target="lantern")
    assert game.plan.well.id == "pluto"
    game.step(orders=[Order(verb="goto", target="moon")])
    fly(game, 2)
    assert (game.state.bound_for, game.plan.ring) == (None, game.system.orbit("moon/Low").radius)


@pytest.mark.parametrize(
    "damage",
    [{"worlds": {"atlantis": "known"}}, {"research": ["warp"]}, {"grid": ["H"]}, {"factions": {}}, {"habs": 3}],
)
def test_a_save_that_makes_no_game_is_refused(game, damage):
    with pytest.raises(ContentError, match="does not hold together"):
        FrontierFlight.resume(capture(game), game.extra() | damage)


def test_a_random_pilot_meets_no_fault_through_saves_and_loads():
    assert soak(2, 240, 60)["offers taken"] > 0


def eventful_game():
    game = new_game(rich=True)
    station_in(game, "earth/Low 2", "lab"), base_on(game, "moon")
    dock_at(game, "iss")
    game.state.clouds["earth/Low 2"] = 3
    skip_months(game, 14)
    events.begin(game, Decision(event="rich_seam", hab=game.my_habs[1].id, resource="metals"))
    fly(game, 1)
    for offer in (*contracts.contract_offers(game), prospecting.probe(game, game.system.world("mars"))):
        offer.take()
    return game


def forge_saves(game, cases):
    """Returns how many were refused. The rest must play on."""
    flight, raw, refused = capture(game), json.dumps(game.extra()).encode(), 0
    for case in cases:
        try:
            forged = FrontierFlight.resume(flight, json.loads(revalue(raw, dice := random.Random(case))))
        except ContentError:
            refused += 1
            continue
        fly(forged, 1)
        for offer in every_offer(forged, dice):
            offer.take()
        skip_months(forged, 18)
        fly(forged, 1)
        json.dumps(forged.extra(), allow_nan=False)
    return refused


def test_a_forged_save_is_refused_or_plays_on():
    assert 0 < forge_saves(eventful_game(), range(25)) < 25


def test_ore_becomes_resources_at_a_station(game):
    dock_at(game, "iss")
    metals = game.held("metals")
    dock.load_cargo(game, 2000)
    dock.unload_ore(game)
    assert (game.held("metals") - metals, game.player.cargo, game.state.deeds["ore"]) == (50, 0, 1)


def test_rearming_tops_a_turret_up_for_nothing(game):
    dock_at(game, "iss")
    mounts = game.sim.mounts
    mounts["ammo"][(mounts["ship"] == game.player.row) & (mounts["magazine"] > 9)] = 3
    assert dock.rearm(game).cost == {"credits": 0} and dock.rearm(game).take() is None
    assert dock.rearm(game).refusal == "There is nothing to reload."
