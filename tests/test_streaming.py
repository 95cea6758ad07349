import math

import numpy as np
import pygame
import pytest

from game.content.cells import cells_round, home_of
from game.content.library import load_scenario
from game.pilot.prediction import predict
from game.sim.units import DT
from game.ui.title import Title
from game.world.sectors import generate
from tests.flights import RIME, facts, flight_of, fly, me, order, scenario
from tests.reloading import assert_goes_on_alike
from tests.test_sectors import NO_ROOM
from tools.trials.legs import voyage


def streamed(ship=None, seed=1, **more):
    return flight_of(streaming=True, seed=seed, ships=[ship or me()], **more)


def jump(flight, x, y=0):
    """Puts the ship somewhere, and waits for the sectors."""
    flight.player.body["x"], flight.player.body["y"] = x, y
    flight.step()
    while flight.streamer.busy:
        flight.step()
    fly(flight, 0.3)


def homes(flight):
    return {home_of(body) for body in flight.sim.bodies.row_of} - {None}


def test_the_nine_cells_round_the_player_are_live_and_load_nearest_first():
    flight = streamed()
    assert homes(flight) == set(cells_round((0, 0), 1))
    jump(flight, 109_000, 2000)
    assert homes(flight) == set(cells_round((5, 0), 1))
    assert list(flight.streamer.live)[:3] == [(5, 0), (6, 0), (5, 1)]


def test_crossing_a_border_to_and_fro_loads_nothing_twice():
    flight = streamed()
    jump(flight, 10_100)
    live = dict(flight.streamer.live)
    for x in (9_900, 11_000, 8_000, 10_100):
        jump(flight, x)
        assert flight.streamer.live == live


def test_a_body_goes_with_its_spawn_sector_and_comes_back_as_it_first_was():
    flight = streamed()
    first = generate(flight.streamer.chart, (-1, 0)).asteroids[0]
    wanderer = flight.sim.bodies.rows[flight.sim.bodies.row_of[first.id]]
    wanderer["x"], wanderer["y"] = 15_000, 300
    jump(flight, 15_000)
    assert flight.sim.locate(first.id) is None
    flight.player.body["x"] = 0
    while flight.sim.locate(first.id) is None:
        flight.step()
    assert flight.sim.locate(first.id) == (*first.at, *first.velocity)


def test_goto_reaches_a_world_many_cells_away():
    flight = streamed()
    [world, *_] = [well for well in flight.streamer.chart.wells_in(cells_round((14, -9), 1)) if not well.anchor]
    assert flight.sim.wells.named(world.id) is None
    order(flight, "goto", target=world.id)
    events = fly(flight, 300, until="arrived")
    assert not [event for event in events if event.type == "contact" and event.involves("me")]
    assert flight.plan.verb == "orbit" and flight.sim.owner_of(flight.player.row) == world


def test_a_warship_at_speed_gives_up_a_dodge_that_would_end_on_a_rock():
    assert voyage(25).passed


def test_an_order_on_a_retired_rock_ends_and_says_so():
    flight = streamed()
    order(flight, "match", target="c-1_0:r1")
    flight.player.body["x"] = 16_000
    assert facts(fly(flight, 3), "ended")[0]["reason"] == "the target is lost"


def test_the_path_knows_a_world_far_beyond_the_live_cells():
    far = {"name": "Far", "cell": (12, 0), "wells": [RIME]}
    clear = [{"name": "-", "cell": (x, y)} for x in range(12) for y in (-1, 0, 1)]
    flight = streamed(me(velocity=(2500, 0)), sectors=[far, *clear])
    path = predict(flight.sim.bodies.copy_of(flight.player.row), flight.sim)
    assert path.strikes.id == "c12_0:rime"
    fly(flight, 120, until="lost")
    assert flight.sim.seconds == pytest.approx(path.seconds, abs=2 * DT)


def test_a_scenarios_own_world_keeps_its_cell_clear():
    flight = streamed(me((2000, 0)), wells=[RIME])
    assert homes(flight) == set(cells_round((0, 0), 1)) - {(0, 0)}


def test_a_sector_fault_stops_streaming_and_leaves_the_menu_in_reach(player):
    screen = player.start(scenario(streaming=True, seed=9, sectors=[NO_ROOM], ships=[me((9900, 0), velocity=(50, 0))]))
    player.wait(8)
    assert player.top.title == "Sector fault"
    assert "NoRoomForBody: seed 9, cell (2, 0), body 'c2_0:stray'" in player.top.text
    assert (2, 0) not in screen.flight.streamer.live
    player.choose("Main menu")
    assert isinstance(player.top, Title)


def test_a_retired_rock_in_view_fades_instead_of_popping(player):
    sectors = [{"name": "-", "cell": cell} for cell in cells_round((0, 0), 2) if cell != (-1, 0)]
    sectors.append({"name": "-", "cell": (-1, 0), "asteroids": [{"id": "r", "at": (0, 0), "radius": 300}]})
    screen = player.start(scenario(streaming=True, sectors=sectors, ships=[me((12_000, 0))]))
    flight, brightness = screen.flight, []
    jump(flight, 9000)
    jump(flight, 12_990)
    stray = flight.sim.bodies.rows[flight.sim.bodies.row_of["c-1_0:r"]]
    stray["x"], stray["y"] = 13_000, 600
    player.wait(2)
    player.look(2.0)
    flight.player.body["x"] = 13_010
    for _ in range(16):
        player.look(0.1)
        x, y = map(round, screen.view.frame.spot((13_000, 600)))
        brightness.append(pygame.surfarray.array3d(player.surface)[x - 30 : x + 30, y - 30 : y + 30, 0].mean())
    assert flight.sim.locate("c-1_0:r") is None
    assert 0 < -np.diff(brightness).min() < 0.3 * (brightness[0] - brightness[-1])


def test_a_click_on_the_map_flies_there_and_a_drag_only_pans(player):
    screen = player.start(load_scenario("free-flight"))
    player.press("map")
    player.mouse((500, 300), True)
    player.send(pygame.MOUSEMOTION, pos=(600, 350))
    player.mouse((600, 350), False)
    player.look()
    assert screen.flight.plan is None and screen.view.frame.view.x == pytest.approx(-14_000)
    player.click(screen.view.frame.spot((-43_000, 18_500)))
    assert screen.flight.plan.well.name == "Rime"


def test_free_flight_starts_from_a_typed_seed_in_the_clear(player):
    player.choose("Free Flight")
    player.send(pygame.TEXTINPUT, text="42")
    player.choose("Launch")
    flight = player.top.flight
    assert flight.scenario.seed == 42 and flight.sim.owner_of(flight.player.row) is None
    assert 4000 < min(math.hypot(well.x, well.y) for well in flight.sim.wells) < 9000


def test_a_sector_that_was_half_generated_in_a_save_comes_on_the_same_tick():
    flight = streamed()
    flight.player.body["x"] = 100_000
    fly(flight, 3 * DT)
    while not (loading := flight.streamer.streamed.loading) or loading[1] < 2:
        flight.step()
    loaded = assert_goes_on_alike(flight, 10 * DT)
    assert loaded.streamer.streamed == flight.streamer.streamed
