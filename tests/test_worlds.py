import math
from itertools import combinations, pairwise
from statistics import fmean
from typing import get_args

import numpy as np
import pytest
from pydantic import ValidationError

from game.content.cells import cell_at, cells_round
from game.content.faults import ContentError
from game.content.frontier.worlds import Category, HomeWorld, home_system
from game.play.frontier.state import Setup
from game.world.sectors import generate
from game.world.system import System
from tests.flights import scenario


def system(seed=1, size="large", home=None):
    return System(scenario(seed=seed), size, 1.0, home)


@pytest.fixture(scope="module")
def chart():
    return system()


@pytest.fixture(scope="module")
def worlds(chart):
    return [world for cell in cells_round((0, 0), 10) for world in chart.worlds_in(cell)]


def test_every_category_is_found_both_at_home_and_beyond(worlds):
    for at_home in (True, False):
        assert {world.category for world in worlds if bool(world.spec) == at_home} == set(get_args(Category))


def test_a_larger_system_has_more_worlds_and_lower_yields_but_each_runs_to_the_kuiper_belt():
    homes = [system(size=size).home for size in ("small", "medium", "large")]
    assert len(homes[0]) < len(homes[1]) < len(homes[2])
    assert {"earth", "moon", "mars", "venus", "jupiter", "io", "eros", "halley", "chiron", "pluto"} <= homes[0].keys()
    assert Setup(size="small").rate > Setup(size="medium").rate > Setup(size="large").rate == 1
    assert Setup(size="large", pace="accelerated").rate == 2
    assert Setup(size="large", productivity=1.5).rate == 1.5


def test_earth_has_four_interface_orbits_for_eighteen_stations(chart):
    low = [(o.name, o.cap, o.inclined, o.clockwise) for o in chart.world("earth").orbits if o.interface]
    assert low == [("Low 1", 8, 0, 0), ("Low 2", 8, 0, 0), ("ISS", 1, 1, 1), ("Tiangong", 1, 1, 1)]


def test_named_orbits_lie_apart_in_the_band_and_belong_to_their_well_all_the_way_round(chart, worlds):
    bearings = np.linspace(0, math.tau, 24, endpoint=False)
    for world in worlds:
        assert world.orbits[0].interface
        assert all(outer.radius - inner.radius >= 150 for inner, outer in pairwise(world.orbits))
        near = [w for w in chart.wells_in(cells_round(cell_at(*world.at), 1)) if math.dist(w[4:6], world.at) < 2e4]
        for orbit in (*world.orbits, *world.lagrange):
            assert orbit.well.band[0] <= orbit.radius <= orbit.well.band[1]
            rivals = [
                w for w in near if w != orbit.well and math.dist(w[4:6], orbit.well[4:6]) < w.reach + orbit.radius
            ]
            pulls = (w.pull(math.dist(w[4:6], orbit.place(bearing))) for w in rivals for bearing in bearings)
            assert max(pulls, default=0) < 1.1 * orbit.pull


def test_caps_kinds_and_sites_follow_the_category(worlds):
    for world in worlds:
        usual = {"dwarf planet": 4, "asteroidal moon": 4, "asteroid": 1}.get(world.category, 8)
        assert all(orbit.cap == (1 if orbit.inclined else usual) for orbit in world.orbits)
        kinds = {orbit.kind for orbit in world.orbits}
        assert kinds == {"parking"} if world.category.startswith(("asteroid", "comet")) else {"low", "high"} <= kinds
        assert (not world.sites) == (world.title == "gas giant" or world.id in ("venus", "earth"))
        assert len(world.sites) <= 25
    small, large = ([w for w in worlds if w.sites and (w.well.radius > 900) == big] for big in (False, True))
    for measure in (lambda w: len(w.sites), lambda w: len(w.orbits), lambda w: w.max_tier):
        assert fmean(map(measure, small)) < fmean(map(measure, large))


def test_a_synchronous_orbit_takes_as_long_as_its_world_does_to_spin(worlds):
    periods = [
        (w.physique.spin, math.tau / abs(o.turn_rate)) for w in worlds for o in w.orbits if o.kind == "synchronous"
    ]
    assert len(periods) > 10
    assert all(spin == pytest.approx(period) for spin, period in periods)


def test_planets_and_their_moons_have_lagrange_points_with_room_for_one_station(chart, worlds):
    for world in worlds:
        assert bool(world.lagrange) == (world.category in ("planet", "planetary moon"))
        for point in world.lagrange:
            assert (point.well.anchor, point.cap, point.interface) == (True, 1, False)
            assert chart.named(point.well.id) == point.well
            assert chart.world(point.well.id) is world
            assert chart.orbit(point.id) == point
    points = [orbit.well for world in worlds for orbit in world.lagrange]
    assert all(math.dist(a[4:6], b[4:6]) > 2 * a.reach for a, b in combinations(points, 2))


def test_named_orbits_start_clear_of_rocks(chart):
    checked = 0
    for cell in [(2, 0), (4, 0), *cells_round((9, 0), 1)]:
        rocks = generate(chart, cell).asteroids
        for orbit in (orbit for world in chart.worlds_in(cell) for orbit in (*world.orbits, *world.lagrange)):
            checked += 1
            assert all(abs(orbit.gap(*rock.at)) > rock.radius + 50 for rock in rocks)
    assert checked > 20


def test_the_moon_is_much_poorer_than_mars_and_worlds_farther_out_are_richer():
    def riches(world):
        return fmean(sum(site.values()) for seed in range(8) for site in system(seed).world(world).yields)

    assert 3 * riches("moon") < riches("mars") < riches("europa") < riches("pluto")


SPECK = {
    "id": "speck",
    "title": "comet",
    "at": (4300, 0),
    "radius": 300,
    "mass": 2200,
    "kg": 1,
    "density": 1,
    "spin": 1,
}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"mass": 500}, "no ORBIT band"),
        ({"orbits": [{"name": "Far", "kind": "high", "radius": 900}]}, "in the ORBIT band"),
        ({"orbits": [{"name": n, "kind": "low", "radius": r} for n, r in (("A", 500), ("B", 600))]}, "150 m apart"),
        ({"title": "moonlet"}, "class of world"),
    ],
)
def test_an_authored_world_with_no_room_for_its_orbits_is_refused(change, reason):
    with pytest.raises(ValidationError, match=reason):
        HomeWorld.model_validate(SPECK | change)


def test_a_world_whose_every_ring_another_well_takes_is_refused():
    speck = HomeWorld.model_validate(SPECK | {"at": (2200, 0)})
    home = home_system().model_copy(update={"worlds": (*home_system().worlds, speck)})
    with pytest.raises(ContentError, match="another well takes over"):
        system(home=home).world("speck")
