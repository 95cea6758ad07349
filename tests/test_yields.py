import json
import random
from statistics import fmean

import numpy as np
import pytest

from game.app.cli import main
from game.content.frontier.mining import Deposit, MiningProfile
from game.play.frontier.prospecting import reveal
from game.world.yields import jumps, roll_deposit, roll_site, size_factor, width_factor
from tests.settling import new_game, reloaded

ROLLS = 100_000
KS_LIMIT = 1.95 / ROLLS**0.5  # the Kolmogorov-Smirnov distance that a true sample passes 999 times in 1,000


def sites(count=2000, kg=1e20, density=2.0, rate=1.0, **profile):
    dice, profile = random.Random(1), MiningProfile.model_validate(profile)
    return [roll_site(dice, profile, kg, density, rate) for _ in range(count)]


def water(rate=1.0, **deposit):
    return [site["water"] for site in sites(rate=rate, water=deposit)]


@pytest.mark.parametrize(
    ("kg", "density", "light", "heavy"),
    [
        (5e16, 2.0, 1, 1),
        (1e24, 3.0, 1, 1),
        (4e16, 2.0, 0.8, 0.8),
        (1e10, 2.0, 0.75, 0.75),
        (5e16, 1.0, 1, 0.8),
        (5e16, 0.1, 1, 0.75),
        (5e16, 3.3, 1, 1.1),
        (5e16, 8.0, 1, 1.25),
        (2.5e16, 6.0, 0.75, 1),
    ],
)
def test_mass_scales_all_resources_and_density_only_the_heavy_ones(kg, density, light, heavy):
    assert [size_factor(name, kg, density) for name in ("water", "volatiles")] == pytest.approx([light] * 2)
    assert [size_factor(name, kg, density) for name in ("metals", "nobles", "fissiles")] == pytest.approx([heavy] * 3)


@pytest.mark.parametrize(("by_size", "share"), [(True, 0.75), (False, 1)])
def test_size_scales_the_mean_and_the_minimum_only_if_the_profile_says_so(by_size, share):
    rolls = sites(kg=1e10, modify_by_size=by_size, water={"mean": 8}, metals={"min": 8})
    assert {site["water"] for site in rolls} == {8 * share}
    assert fmean(site["metals"] for site in rolls) == pytest.approx(8 * share, rel=0.01)


def test_the_rate_scales_the_mean_and_the_minimum():
    assert set(water(rate=3, mean=2)) == {6}
    assert fmean(water(rate=3, min=2)) == pytest.approx(6, rel=0.01)


def test_the_width_steps_up_at_a_rate_of_two():
    assert width_factor(1.99, 0.5) == 1.99
    assert width_factor(2, 0.5) == pytest.approx(2 + 2**0.5)
    rolls = water(rate=4, mean=10, width=1)
    assert (min(rolls), max(rolls)) == pytest.approx((37, 43), abs=0.05)


def test_the_minimum_varies_by_a_fifth_and_raises_a_poor_roll():
    rolls = water(mean=1, min=10)
    assert (min(rolls), max(rolls)) == pytest.approx((8, 12), abs=0.02)


def test_jumps_are_heads_before_a_tails_either_way_and_without_limit():
    dice = random.Random(1)
    counts = np.array([jumps(dice, 0.5) for _ in range(20_000)])
    assert [np.mean(counts == count) for count in (0, 1, -1, 2)] == pytest.approx([0.5, 0.125, 0.125, 0.0625], abs=0.01)
    assert max(abs(jumps(dice, 1 - 1e-12)) for _ in range(10)) > 1e9
    assert {jumps(dice, 0) for _ in range(100)} == {0}


def test_a_trace_is_nothing():
    assert set(water(mean=0.0099)) == {0}
    assert set(water(mean=0.01)) == {0.01}
    assert min(water(mean=0, width=5, jump=0.5)) == 0


def test_nobles_are_capped_at_a_half_or_a_third_of_the_metals():
    nobles = [site["nobles"] for site in sites(metals={"mean": 6}, nobles={"mean": 50})]
    assert set(nobles) == {2, 3}
    assert fmean(nobles) == pytest.approx(2.5, abs=0.04)
    assert {site["nobles"] for site in sites(metals={"mean": 6}, nobles={"mean": 1})} == {1}


@pytest.mark.parametrize(
    ("deposit", "size", "rate", "mean", "least", "width"),
    [
        (Deposit(mean=4, min=1, jump=0.3, width=2), 1.0, 1.0, 4, 1, 2),
        (Deposit(mean=2, min=0, jump=0.5, width=1), 0.75, 4.0, 6, 0, 4),
    ],
)
def test_many_rolls_match_the_distribution_worked_out_by_hand(deposit, size, rate, mean, least, width):
    dice, p = random.Random(7), deposit.jump
    rolls = np.sort([roll_deposit(dice, deposit, size, rate) for _ in range(ROLLS)])
    values, counts = np.linspace(0.01, mean + 12 * width, 600), np.arange(-60, 61)[:, None]
    weights = np.where(counts == 0, 1 - p, (1 - p) * p ** np.abs(counts) / 2)
    expected = (weights * np.clip((values - mean) / width - counts + 0.5, 0, 1)).sum(axis=0)
    if least:
        expected *= np.clip((values / least - 0.8) / 0.4, 0, 1)
    assert np.abs(np.searchsorted(rolls, values) / ROLLS - expected).max() < KS_LIMIT


def all_yields(game, order):
    for world in order:
        reveal(game, game.system.world(world))
    return {world: [game.yields_at(site) for site in game.system.world(world).sites] for world in sorted(order)}


def test_yields_follow_from_the_seed_whatever_the_order_of_surveys_or_reloading():
    worlds, game = ["moon", "mars", "ceres", "pluto"], new_game(seed=3)
    assert game.yields_at(game.system.world("mars").sites[0]) is None
    before = reloaded(game)
    rolled = all_yields(game, worlds)
    assert all_yields(before, worlds[::-1]) == all_yields(reloaded(game), worlds) == rolled
    assert all_yields(new_game(seed=4), worlds)["mars"] != rolled["mars"]


def test_the_yields_command_prints_a_line_for_each_site(tmp_path, capsys):
    (profile := tmp_path / "profile.yaml").write_text("modify_by_size: true\nmetals: {mean: 10}\n")
    assert main(["yields", str(profile), "--kg", "1e20", "--density", "6", "--rate", "2", "--sites", "3"]) == 0
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert lines == [{"water": 0, "volatiles": 0, "metals": 25, "nobles": 0, "fissiles": 0}] * 3
    profile.write_text("water: {jump: 1}\n")
    assert main(["yields", str(profile), "--kg", "1", "--density", "1", "--rate", "1", "--sites", "1"]) == 1
    assert "profile.yaml:1: water.jump: expected less than 1" in capsys.readouterr().err
