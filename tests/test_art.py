import math

import numpy as np
import pygame
import pytest

from game.content.designs import SECTION_SIZE, Design, designs
from game.content.looks import looks
from game.sim.outlines import rock_outline
from game.view.art import disc, facets, globes, glow, stamps
from game.view.art.dust import Dust
from game.view.art.effects import MAX_BURSTS, Effects
from game.view.art.globes import Globes
from game.view.art.light import SUN_X, SUN_Y
from game.view.art.rocks import RockArt
from game.view.art.ships import ShipArt
from game.view.art.sky import Sky
from game.view.art.warm import warm_up
from game.view.viewport import Viewport

WIDTH, HEIGHT = 400, 300
FAR = 3e9  # m
ROCKS, SHIPS, GLOBES = RockArt(), ShipArt(), Globes()


def view_of(scale, x=0.0, y=0.0):
    return Viewport(x, y, scale, WIDTH, HEIGHT)


def picture(draw, view, *args, ground="black"):
    """By column, row and channel."""
    surface = pygame.Surface((view.width, view.height), depth=32)
    surface.fill(ground)
    draw(surface, view, *args)
    return pygame.surfarray.array3d(surface).astype(int)


def cover(draw, view, *args):
    """How much of each pixel is hidden, from 0 to 1."""
    dark, bright = (picture(draw, view, *args, ground=ground) for ground in ("black", "white"))
    return 1 - (bright - dark)[..., 0] / 255


def space_of(view):
    return view.to_space(*np.mgrid[: view.width, : view.height] + 0.5)


def rock(radius, angle=0.0, light=1.0, opacity=1.0):
    return [np.array([value]) for value in (0.0, 0.0, angle, radius, 5, light, opacity)]


def ship(design, drive=0.0, strafe=(0.0, 0.0), turn=0.0, health=1.0):
    centre = tuple(SECTION_SIZE * np.mean([section[:2] for section in design.sections], axis=0))
    return design, centre, 0.0, 0.0, 0.0, drive, strafe, turn, (health,) * len(design.sections), 0.0


def ring(mu=2.7e7, seconds=0.0):
    return 0.0, 0.0, 2600.0, 2750.0, mu, 1000.0, 1, seconds


def test_zooming_leaves_the_sky_still_and_flying_moves_it():
    sky = Sky()
    before = picture(sky.draw, view_of(0.1, FAR), ground="white")
    assert before.mean() < 40
    assert (picture(sky.draw, view_of(20, FAR)) == before).all()
    assert (picture(sky.draw, view_of(20, FAR + 2)) != before).any()


def test_the_sky_fills_a_window_that_has_grown():
    sky = Sky()
    picture(sky.draw, view_of(1))
    grown = Viewport(500, 500, 1, 1024, 600)
    assert (picture(sky.draw, grown, ground="white").min(axis=2) == 255).mean() < 0.001


@pytest.mark.parametrize("scale", [0.01, 0.1, 1.3, 24])
def test_a_world_hides_exactly_its_collider(scale, monkeypatch):
    monkeypatch.setattr(globes, "draw_glow", lambda *_: None)
    view = view_of(scale, FAR + 600, 800)
    x, y = space_of(view)
    inside = np.clip((1000 - np.hypot(x - FAR, y)) * scale + 0.5, 0, 1)
    GLOBES.prepare("rock", 1)
    GLOBES.wait()
    assert np.abs(cover(GLOBES.draw, view, "rock", 1, FAR, 0, 1000) - inside).max() < 0.03


@pytest.mark.parametrize("look", looks().worlds)
def test_a_world_is_lit_from_the_upper_left_and_its_night_side_shows(look):
    world = picture(GLOBES.draw, view_of(0.02), look, 2, 0, 0, 1000).max(axis=2)
    day, night = world[186:196, 138:146].mean(), world[206:214, 154:162].mean()
    assert day > 1.3 * night > 20


def test_worlds_differ_by_look_and_by_seed():
    kinds = [(look, seed) for look in looks().worlds for seed in (1, -(2**63))]
    worlds = [picture(GLOBES.draw, view_of(0.02), *kind, 0, 0, 1000)[185:215, 135:165] for kind in kinds]
    assert min(np.abs(a - b).mean() for i, a in enumerate(worlds) for b in worlds[:i]) > 2


def test_a_prepared_world_is_at_full_detail_the_first_time_it_is_drawn():
    art = Globes()
    art.prepare("ice", 1)
    art.wait()
    first = picture(art.draw, view_of(0.1), "ice", 1, 0, 0, 1000)
    art.wait()
    assert (picture(art.draw, view_of(0.1), "ice", 1, 0, 0, 1000) == first).all()


def test_ground_has_grain_up_close():
    ground = picture(GLOBES.draw, view_of(24, -500, 500), "rock", 1, 0, 0, 1000)
    assert np.abs(np.diff(ground, axis=0)).mean() > 1.5


def test_small_worlds_get_no_fine_textures_and_only_unused_ones_are_forgotten(monkeypatch):
    painted = []
    monkeypatch.setattr(
        globes, "paint_world", lambda _, seed, side: painted.append(side) or np.zeros((side, side), np.uint32)
    )
    monkeypatch.setattr(globes, "monotonic", lambda: now)
    art, surface = Globes(), pygame.Surface((WIDTH, HEIGHT), depth=32)
    crowd, counts = range(globes.KEPT[globes.COARSE] + 1), []
    for now, seeds in ((0.0, crowd), (0.1, crowd), (9.0, [-1, 0])):  # noqa: B007 - the clock reads it
        for seed in seeds:
            art.draw(surface, view_of(0.02), "ice", seed, 0, 0, 1000)
        counts.append(len(painted))
    assert set(painted) == {globes.COARSE}
    assert counts == [len(crowd), len(crowd), len(crowd) + 2]


@pytest.mark.parametrize("radius", [12.0, 25.0, 100.0, 220.0])
def test_a_rock_matches_its_collider(radius):
    x, y = space_of(view_of(1))
    corners = np.array([complex(*corner) for corner in rock_outline(5)]) * radius * np.exp(0.9j)
    sides = np.roll(corners, -1) - corners
    depth = (((x + 1j * y)[..., None] - corners) * sides.conj() / abs(sides)).imag.min(axis=2)
    hidden = cover(ROCKS.draw, view_of(1), *rock(radius, 0.9))
    assert hidden[depth > 1.5].min() > 0.97
    assert hidden[depth < -1.5].max() < 0.03


@pytest.mark.parametrize("scale", [0.01, 1, 10])
def test_a_rock_is_dimmer_in_shadow_but_shows_until_it_fades_out(scale):
    lit, shaded, gone = (
        picture(ROCKS.draw, view_of(scale), *rock(4.0, **how)).max() for how in ({}, {"light": 0.0}, {"opacity": 0.0})
    )
    assert lit > shaded > 25
    assert gone == 0


@pytest.mark.parametrize("mu", [2.7e7, -2.7e7])
def test_dust_circles_at_orbital_speed_the_way_that_mu_says(mu):
    view = view_of(6, 0, 2675)
    before, after = (picture(Dust().draw, view, *ring(mu, seconds))[..., 0] for seconds in (0, 0.1))
    before, after = np.diff(before, axis=0), np.diff(after, axis=0)
    shift = max(range(-90, 91), key=lambda px: (np.roll(before, px, axis=0) * after).sum())
    assert shift == pytest.approx(-math.copysign(math.sqrt(abs(mu) / 2675), mu) * 0.1 * 6, abs=2)


def test_dust_is_darker_in_the_shadow_of_its_world():
    sunward, behind = (
        picture(Dust().draw, view_of(1, out * SUN_X, out * SUN_Y), *ring()).sum() for out in (2675, -2675)
    )
    assert sunward > 2 * behind > 0


@pytest.mark.parametrize("scale", [0.01, 0.3, 6])
@pytest.mark.parametrize("name", designs())
def test_a_ship_is_as_long_as_it_says_and_never_too_small_to_read(name, scale):
    design, view = designs()[name], view_of(scale)
    length = (cover(SHIPS.draw, view, *ship(design)).max(axis=1) > 0.2).sum()
    assert length == pytest.approx(SHIPS.length_px(view, design), rel=0.06, abs=1.5)
    assert length >= 15


def test_any_grid_is_drawn_over_the_middle_of_every_section():
    design, view = Design(name="Odd", grid=("M.T.H", "MHCHA", "M..K.", "MRHH.")), view_of(8)
    hidden, (x, y) = cover(SHIPS.draw, view, *ship(design)), ship(design)[1]
    for column, row, _ in design.sections:
        px, py = view.to_screen(column * SECTION_SIZE - x, row * SECTION_SIZE - y)
        assert hidden[int(px), int(py)] > 0.95


def test_drives_fire_astern_unless_they_are_burnt_out():
    cutter = designs()["cutter"]
    idle, firing, wrecked = (
        picture(SHIPS.draw, view_of(6), *ship(cutter, drive, health=health))
        for drive, health in ((0.0, 1.0), (1.0, 1.0), (1.0, 0.0))
    )
    assert firing[:110].max() > 150
    assert idle[:110].max() == wrecked[:110].max() == 0
    assert wrecked.sum() < idle.sum() / 2


@pytest.mark.parametrize("way", [1.0, -1.0])
def test_rcs_blows_against_the_push(way):
    cutter, view = Design(name="Box", grid=("DRHR...", "DHHHCHH", "DRHR...")), view_of(6)
    x, y = space_of(view)

    def exhaust(**command):
        idle, firing = (picture(SHIPS.draw, view, *ship(cutter, **how))[..., 0] for how in ({}, command))
        return (firing - idle) * (idle == 0)

    assert (exhaust(strafe=(0.0, way)) * y).sum() * way < 0
    # To turn anticlockwise, the tail is pushed to starboard, so it blows to port.
    assert (exhaust(turn=way) * y)[(x < -2) & (abs(y) > 6)].sum() * way > 0


@pytest.mark.parametrize("scale", [0.01, 24])
@pytest.mark.parametrize("kind", ["sparks", "explosion"])
def test_an_effect_starts_when_drawn_holds_in_pause_and_ends(kind, scale):
    effects, view = Effects(), view_of(scale)
    getattr(effects, kind)(0, 0, 0, 0, 1)
    start, paused, later, over = (picture(effects.draw, view, seconds) for seconds in (500, 500, 500.2, 510))
    assert (start.max(axis=2) > 60).sum() > 100
    assert (start == paused).all()
    assert later.any() and (later != start).any()
    assert not over.any()


def test_the_oldest_effects_make_way():
    effects = Effects()
    for x in [0] + [FAR] * MAX_BURSTS:
        effects.explosion(x, 0, 0, 0, 10)
    assert not picture(effects.draw, view_of(1), 0).any()


@pytest.mark.parametrize("scale", [0.01, 0.2, 3, 24])
def test_art_on_a_panel_stays_inside_it(scale):
    screen, inside = pygame.Surface((90, 90), depth=32), pygame.Rect(30, 30, 30, 30)
    panel = screen.subsurface(inside)
    for px, py in np.random.default_rng(0).uniform(-40, 40, (12, 2)):
        view = Viewport(px / scale, py / scale, scale, *inside.size)
        GLOBES.draw(panel, view, "comet", 1, 0, 0, 100)
        ROCKS.draw(panel, view, *rock(30.0))
        SHIPS.draw(panel, view, *ship(designs()["warship"], 1.0, health=0.5))
    assert pygame.surfarray.array3d(panel).any()
    panel.fill("black")
    assert not pygame.surfarray.array3d(screen).any()


def test_warming_up_compiles_all_that_drawing_needs():
    warm_up()
    picture(Sky().draw, view_of(1))
    picture(GLOBES.draw, view_of(1, 0, 0), "gas", 1, 0, 0, 20)
    picture(Dust().draw, view_of(0.05), *ring())
    picture(SHIPS.draw, view_of(5), *ship(designs()["cutter"], 1))
    assert [len(f.signatures) for f in (disc._paint, facets._fill, glow._add, stamps._stamp)] == [1] * 4


def test_a_calm_explosion_shows_with_far_less_light():
    def light(calm):
        effects = Effects()
        effects.explosion(0, 0, 0, 0, 30)
        picture(effects.draw, view_of(1), 0.0, calm)
        return picture(effects.draw, view_of(1), 0.2, calm).sum()

    assert 0 < light(True) < light(False) / 4


def test_ships_that_would_overlap_shrink_and_a_lone_one_does_not():
    view, cutter = view_of(0.16), designs()["cutter"]
    gap = 0.7 * SHIPS.length_px(view, cutter) / view.scale
    shares = SHIPS.shares_of_room(view, [cutter] * 3, np.array([0, gap, 900]), np.zeros(3))
    assert shares == pytest.approx([0.7, 0.7, 1])
