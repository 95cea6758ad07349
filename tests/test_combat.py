import math
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.library import load_scenario, load_shipped, shipped_arenas
from game.content.orders import Order
from game.content.weapons import weapon_number, weapons
from game.pilot.gunnery import incoming_at
from game.pilot.prediction import round_path
from game.play.flight import Flight
from game.play.skirmish import THEIR_TACTICS, skirmish
from game.sim.command import Command
from game.sim.mounts import load_round
from game.sim.strikes import Shot, blast
from tests.flights import RIME, circular, facts, flight_of, fly, me, order, rock
from tools import gunnery
from tools.trials import battles


def hull(name, at, design="cutter", **more):
    return {"id": name, "design": design, "at": at, **more}


def raider(at, design="fighter", **more):
    return hull("foe", at, design, pilot="ai", faction="raiders", **more)


def mount_of(flight, weapon):
    return next(mount for mount in flight.crew.gunnery.mounts if mount["weapon"] == weapon_number(weapon))


def shoot(flight, weapon, bearing):
    load_round(flight.sim.rounds.spare(1)[0], mount_of(flight, weapon), flight.player.body, bearing)
    flight.sim.rounds.admit(1)
    return flight.sim.rounds.rows[-1]


def hits_on(events, target):
    return [hit for hit in facts(events, "hit") if hit["target"] == target]


def volleys(weapon):
    fired, hit, straight = map(sum, zip(*(gunnery.coasting(seed, weapon) for seed in range(24)), strict=True))
    assert fired > 80
    return hit / fired, straight / fired


def test_fire_control_hits_a_coasting_hull_in_a_well_with_nine_rounds_in_ten():
    assert volleys("light")[0] >= 0.9


def test_with_slow_shells_a_straight_lead_does_clearly_worse():
    hit, straight = volleys("heavy")
    assert hit >= 0.9 and straight < hit - 0.15


def test_a_light_turret_hits_an_evading_fighter_with_half_its_rounds():
    fired, hit = (sum(column) for column in zip(*map(gunnery.evading, range(6)), strict=True))
    assert fired > 200 and hit >= 0.5 * fired


def test_a_shell_bends_past_rime_along_its_aiming_line():
    flight = flight_of(wells=[RIME], ships=[me((-2400, 1500), design="corvette", order={"verb": "stop"})])
    line, shell = round_path(mount_of(flight, "heavy"), flight.sim, 0.0, 700), shoot(flight, "heavy", 0.0)
    fly(flight, 700 / 60)
    assert (shell["x"], shell["y"]) == pytest.approx(line.at(-1)[:2])
    assert math.degrees(math.atan2(-shell["vy"], shell["vx"])) > 10


def test_a_round_inherits_the_ships_velocity():
    flight = flight_of(ships=[me(design="fighter", velocity=(30, 200))])
    flight.step(Command(fire=0.0))
    [shot] = flight.sim.rounds.rows
    assert (shot["vx"], shot["vy"]) == pytest.approx((1030, 200), abs=2)


def test_a_turret_traverses_keeps_to_its_arc_and_reloads():
    flight = flight_of(ships=[me(design="fighter")])
    assert not facts(fly(flight, 2, Command(fire=math.pi)), "fired")
    ticks = [event.tick for event in fly(flight, 9, Command(fire=0.0)) if event.type == "fired"]
    assert ticks[0] - 120 == pytest.approx(60 * 140 / 280, abs=2)
    assert np.diff(ticks).tolist()[38:41] == [8, 150, 8]


@given(st.floats(300, 400), st.floats(0, 3000), st.sampled_from(["light", "railgun"]))
def test_a_round_never_tunnels_and_hits_once(far, speed, weapon):
    flight = flight_of(
        ships=[me(design="warship")], asteroids=[rock("a", (far, 0), radius=1), rock("b", (far + 3, 0), radius=1)]
    )
    shot = shoot(flight, weapon, 0.0)
    shot["y"], shot["vx"] = 0.0, shot["vx"] + speed
    assert [hit["target"] for hit in facts(fly(flight, 1), "hit")] == ["a"]


def test_a_world_is_cover():
    flight = flight_of(wells=[RIME], ships=[me((-1100, 0), design="warship"), hull("t", (1100, 0))])
    shoot(flight, "railgun", 0.0)
    assert not facts(fly(flight, 1), "hit") and not len(flight.sim.rounds.rows)
    assert facts(order(flight, "lock", target="t"), "refused")[0]["reason"] == "the target is out of sight"


def test_a_shell_bursts_beside_a_ship_that_it_would_miss():
    flight = flight_of(ships=[me(design="corvette"), hull("t", (800, 22), heading=0)])
    shoot(flight, "heavy", 0.0)
    events = fly(flight, 3)
    assert len(facts(events, "blast")) == len(hits_on(events, "t")) == 1


def test_a_railgun_charges_recoils_and_pierces():
    flight = flight_of(ships=[me(design="warship"), hull("t", (2000, 0), heading=90), hull("u", (2200, 0), heading=90)])
    order(flight, "railgun")
    events = fly(flight, 4)
    assert next(event.tick for event in events if event.type == "fired") == pytest.approx(150, abs=2)
    assert flight.player.motion.vx == pytest.approx(-110 * 4000 / flight.player.hull.mass, rel=0.001)
    assert [hit["target"] for hit in facts(events, "hit")] == ["t", "u"]


def test_a_torpedo_steers_round_a_world_to_a_target_that_an_ally_sees():
    spotter = hull("eye", (5000, 3000), pilot="ai", faction="patrol")
    ships = [
        me(**circular(2000), design="fighter"),
        hull("t", (-2000, 0), velocity=(0, -116.19)),
        {**spotter, "at": (0, 5000)},
    ]
    flight = flight_of(wells=[RIME], ships=ships)
    order(flight, "lock", target="t")
    order(flight, "torpedo")
    assert hits_on(fly(flight, 35, until="blast"), "t")[0]["weapon"] == "torpedo"


def test_a_torpedo_is_a_dud_until_it_is_clear_of_its_launcher():
    flight = flight_of(ships=[me(design="fighter")], asteroids=[rock("r", (45, 0), radius=10)])
    order(flight, "lock", target="r")
    events = order(flight, "torpedo") + fly(flight, 3)
    assert not facts(events, "blast") and facts(events, "destroyed")[0]["kind"] == "torpedo"
    assert flight.player.integrity == 1


def test_a_blast_falls_off_and_cover_stops_it():
    ships = [me((900, 0)), hull("near", (0, 20)), hull("far", (0, -38)), hull("hidden", (30, 0), heading=90)]
    flight = flight_of(ships=ships, asteroids=[rock("r", (10, 0), radius=6)])
    blast(flight.sim, Shot("me", weapons()[weapon_number("torpedo")], 60), 0, 0, 0, 0)
    near, far, hidden = (flight.sim.ships[name].integrity for name in ("near", "far", "hidden"))
    assert near < far < hidden == 1


def test_point_defence_shares_torpedoes_out_and_the_warning_counts_down():
    tubes = [{**raider((1900, y)), "id": f"foe{y}"} for y in (-900, 900)]
    flight = flight_of(ships=[me(design="corvette"), *tubes])
    for foe in tubes:
        flight.crews[foe["id"]].gunnery.automatic = False
        for verb in ({"verb": "lock", "target": "me"}, {"verb": "torpedo"}):
            flight.give(foe["id"], Order(**verb))
    fly(flight, 1)
    warned = incoming_at(flight.sim, flight.player)[0].seconds
    while not len(flight.sim.rounds.rows):
        flight.step()
    fly(flight, 0.25)
    assert (
        len({int(m["target"]) for m in flight.crew.gunnery.mounts if m["weapon"] == weapon_number("light")} - {-1}) == 2
    )
    assert 4 < warned < 7
    fly(flight, 8)
    assert flight.player.integrity == 1 and not flight.sim.ordnance


def test_a_lock_on_a_section_takes_that_section_out():
    flight = flight_of(ships=[me(design="fighter"), hull("t", (300, 0), "hauler")])
    target = flight.sim.ships["t"]
    drive = next(i for i, section in enumerate(target.hull.sections) if section.kind.role == "drive")
    order(flight, "lock", target="t", section=drive)
    flight.crew.gunnery.attacking = True
    fly(flight, 20, until="broke")
    assert set(range(len(target.health))) - set(target.hull.present) == {drive}


def test_a_coasting_hull_is_seen_only_from_near_and_a_probe_sees_for_its_side():
    flight = flight_of(ships=[me(), raider((4000, 0))])
    fly(flight, 1)
    assert not flight.shows("foe")
    order(flight, "probe")
    assert facts(fly(flight, 40, until="spotted"), "spotted") and 23 < flight.sim.seconds < 28


def test_a_lit_drive_is_seen_from_far_unless_a_world_is_between():
    def sees(y):
        flight = flight_of(
            wells=[RIME], ships=[me((-5000, 0)), raider((5000, y), order={"verb": "goto", "at": (9000, y)})]
        )
        fly(flight, 1)
        return flight.shows("foe")

    assert sees(4000) and not sees(0)


def test_the_ai_holds_fire_through_a_friend():
    def fired(y):
        ships = [hull("a", (0, 0), "fighter", pilot="ai"), hull("b", (300, y), pilot="ai"), hull("t", (600, 0))]
        flight = flight_of(ships=ships)
        flight.crews["a"].gunnery.attacking = True
        flight.give("a", Order(verb="lock", target="t"))
        return len(facts(fly(flight, 2), "fired"))

    assert fired(0) == 0 < fired(200)


def test_an_attack_order_destroys_its_target_and_leaves_wreckage_in_orbit():
    attacker = me((-4000, 2500), design="warship", order={"verb": "attack", "target": "t"})
    flight = flight_of(wells=[RIME], ships=[attacker, hull("t", **circular(2200), design="hauler")])
    events = fly(flight, 90, until="ended")
    assert {"id": "t", "by": "me"}.items() <= next(f for f in facts(events, "destroyed") if f["kind"] == "ship").items()
    fly(flight, 5)
    assert any(ship.faction is None and flight.sim.owner_of(ship.row) for ship in flight.sim.ships.values())


def test_an_unarmed_ship_refuses_to_attack():
    flight = flight_of(ships=[me(order={"verb": "attack", "target": "t"}), hull("t", (500, 0))])
    assert facts(flight.events, "refused")[0]["reason"] == "this ship has no weapons"


def test_a_patrol_goes_round_its_route_with_its_escort():
    route = [(3000, 0), (3000, 3000)]
    ships = [hull("p", (0, 0), "corvette", pilot="ai", order={"verb": "patrol", "route": route})]
    ships.append(hull("e", (0, 300), "fighter", pilot="ai", order={"verb": "escort", "target": "p"}))
    flight, visits = flight_of(ships=ships), []
    for _ in range(150):
        fly(flight, 0.5)
        visits += [at for at in route if math.dist(at, flight.sim.locate("p")[:2]) < 15 and [at] != visits[-1:]]
    assert visits[:3] == [*route, route[0]]
    assert math.dist(flight.sim.locate("p")[:2], flight.sim.locate("e")[:2]) < 200


@pytest.mark.parametrize("verb", ["picket", "ambush"])
def test_a_guard_keeps_its_post_until_a_foe_comes_near(verb):
    flight = flight_of(
        wells=[RIME], ships=[me((-12_000, 0)), raider((0, 2200), order={"verb": verb, "target": "rime"})]
    )
    assert not facts(fly(flight, 50), "fired")
    assert flight.crews["foe"].autopilot.holding
    assert verb == "picket" or (flight.sim.locate("foe").x > 1000 and not flight.shows("foe"))
    order(flight, "goto", at=(500, 4000))
    assert facts(fly(flight, 90, until="fired"), "fired")[0]["ship"] == "foe"


def test_a_ship_that_loses_its_guns_flees():
    flight = flight_of(ships=[me(), raider((1500, 0), order={"verb": "hunt"})])
    foe = flight.sim.ships["foe"]
    foe.wound({i: 1e3 for i, section in enumerate(foe.hull.sections) if section.kind.weapon == "light"})
    flight.sim.wounded["foe"] = "me"
    fly(flight, 20)
    assert flight.crews["foe"].verb == "flee" and flight.sim.locate("foe").x > 6000


@pytest.mark.parametrize("seed", range(6))
def test_an_ai_battle_ends_with_no_powered_ship_on_a_world(seed):
    assert battles.battle(seed).passed


def test_harder_raiders_do_more_harm():
    def left(difficulty):
        ships = [me(design="hauler"), raider((700, 0), heading=180)]
        flight = flight_of(difficulty=difficulty, ships=ships)
        flight.give("foe", Order(verb="lock", target="me"))
        fly(flight, 8)
        return flight.player.integrity

    assert left("hard") < left("normal") < left("easy") < 1


def test_raiders_come_in_free_flight_from_beyond_sight():
    flight = Flight(load_shipped("free-flight"))
    flight.raids.due = 60
    fly(flight, 1.3)
    assert flight.raids.raiders and not flight.spotted
    assert facts(fly(flight, 60, until="spotted"), "spotted")


def test_nothing_from_a_battle_survives_a_retry(player):
    arena = load_scenario(str(shipped_arenas()[2]))
    screen = player.start(skirmish(arena, ["warship"], ["corvette"] * 2, "easy", random.Random(1).randrange(99)))
    fresh = Flight(screen.flight.scenario)
    player.wait(60, until=lambda: screen.flight.sim.fragments and len(screen.flight.sim.rounds.rows))
    assert screen.flight.sim.fragments
    player.press("menu")
    player.key("retry", True)
    again = player.top.flight
    assert again is not screen.flight and not player.shell.scene.flashes
    for flight in (fresh, again):
        fly(flight, 20)
    assert again.sim.state_hash() == fresh.sim.state_hash()


@pytest.mark.parametrize("tactics", THEIR_TACTICS)
def test_raiders_fight_when_found_whatever_their_tactics(tactics):
    arena = load_scenario(str(shipped_arenas()[1]))
    flight = Flight(skirmish(arena, ["warship", "fighter"], ["fighter"], "easy", 2, tactics=("escort", tactics)))
    assert (flight.crews["ally2"].verb, flight.crews["raider1"].verb) == ("escort", tactics)
    events = fly(flight, 20) + order(flight, "hunt") + fly(flight, 200, until="won")
    assert "raider1" in {shot["ship"] for shot in facts(events, "fired")}


def test_two_ships_of_no_faction_can_be_set_on_each_other():
    ships = [
        hull(a, (x, 0), "fighter", pilot="ai", order={"verb": "attack", "target": b})
        for a, b, x in (("a", "b", 0), ("b", "a", 3000))
    ]
    events = fly(flight_of(ships=ships), 120, until="disabled")
    assert {hit["ship"] for hit in facts(events, "hit")} == {"a", "b"} and facts(events, "disabled")


@pytest.mark.parametrize(
    ("at", "refused"), [((150, 0), True), ((800, 10), True), ((300, 70), False), ((-150, 0), False)]
)
def test_a_torpedo_is_refused_while_a_friend_is_in_its_way(at, refused):
    ark = {"id": "ark", "design": "hauler", "pilot": "ai", "faction": "patrol", "at": at}
    foe = ark | {"id": "foe", "faction": "raiders", "at": (2300, 0)}
    flight = flight_of(ships=[me(design="corvette"), ark, foe])
    fly(flight, 0.5)
    order(flight, "lock", target="foe")
    assert ["in the way" in each["reason"] for each in facts(order(flight, "torpedo"), "refused")] == [True] * refused
    fly(flight, 10)
    assert flight.sim.ships["ark"].integrity == 1
