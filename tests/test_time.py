"""Warp, frame rates and replays: none of them may change what happens."""

import itertools
import json
import subprocess
import sys

import pytest

from game.app.cli import main
from game.content.library import load_scenario, shipped_arenas
from game.content.orders import Order
from game.play.flight import Flight
from game.play.playback import Playback
from game.play.recording import Recorder, Recording
from game.play.skirmish import skirmish
from game.play.warp import WarpGuard
from game.sim.command import IDLE, Command
from game.ui.pace import Pace
from tests.flights import RIME, circular, flight_of, me, rock, scenario

TICKS = 3000
BUSY = scenario(
    wells=[RIME],
    ships=[me((-4000, 0))],
    rings=[{"well": "rime", "inner": 2500, "outer": 2750, "rocks": 150}],
    asteroids=[rock(f"r{i}", (3000 + 30 * i, 20 * i), (-90, 9 * i), 12) for i in range(12)],
)


def recorded(warp=1, fps=60):
    recorder, pace = Recorder(Flight(BUSY)), Pace()
    pace.set_warp(warp)

    def tick():
        now = recorder.flight.sim.tick
        orders = [Order(verb="goto", target="rime")] * (now == 200)
        recorder.step(Command(throttle=1, heading=now / 70) if now < 100 else IDLE, orders)
        pace.paused = now + 1 == TICKS

    while not pace.paused:
        pace.run(1 / fps, tick)
    return recorder


@pytest.fixture
def recording(tmp_path):
    (path := tmp_path / "flight.json").write_text(recorded().to_json())
    return path


def test_the_state_is_the_same_at_any_warp_and_frame_rate_and_in_a_new_process(recording):
    hashes = {recorded(warp, fps).flight.sim.state_hash() for warp, fps in [(1, 30), (1, 240), (64, 30), (64, 240)]}
    done = subprocess.run(
        [sys.executable, "-m", "game", "replay", recording, "--verify"], capture_output=True, check=True
    )
    assert hashes == {json.loads(done.stdout)["hash"]}


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("game", "0.0.1", "recorded by version '0.0.1'"),
        ("content", "other", "other content"),
        ("commands", {}, "differs from the original"),
        ("ticks", "many", "damaged"),
        ("commands", {"0": ["NaN", 0, None, 0, 0]}, "damaged"),
        ("scenario", {"name": "x", "ships": [{"id": "a", "design": "ark", "at": [0, 0]}]}, "known design"),
    ],
)
def test_a_recording_that_would_play_wrong_is_refused_with_the_reason(recording, capsys, key, value, reason):
    recording.write_text(json.dumps({**json.loads(recording.read_text()), key: value}))
    assert main(["replay", str(recording), "--verify"]) == 1
    assert reason in capsys.readouterr().err


def test_a_stall_slows_the_game_instead_of_piling_up_ticks():
    pace, ticks = Pace(), []
    pace.run(5.0, lambda: ticks.append(1))
    pace.run(1 / 60, lambda: ticks.append(1))
    assert len(ticks) <= 5


def test_a_machine_that_cannot_keep_up_shows_its_true_rate():
    milliseconds = itertools.count()
    pace = Pace(clock=lambda: next(milliseconds) / 1000)
    pace.set_warp(64)
    for _ in range(120):
        pace.run(1 / 60, lambda: None)
    assert pace.status in ("WARP ×64, running at ×9", "WARP ×64, running at ×10")


def warp_until_told(flight):
    guard = WarpGuard(flight)
    guard.rearm()
    for _ in range(6000):
        flight.step()
        if reason := guard.reason_to_slow():
            return reason, flight.sim.seconds
    return None, None


CHARGE = {"id": "ark", "design": "hauler", "at": (0, 2000)}


@pytest.mark.parametrize(
    ("contents", "reason", "latest"),
    [
        ({"ships": [me((2000, 0))]}, "impact ahead", 7),
        ({"ships": [me((9000, 0))], "asteroids": [rock("r", (9000, 3000), (0, -100))]}, "impact ahead", 21),
        ({"ships": [me(**circular(2000), order={"verb": "burn", "time": 30, "prograde": 9})]}, "burn ahead", 27),
        ({"ships": [me((9000, 0), order={"verb": "goto", "at": (15000, 0)})]}, "arriving", 19),
        ({"ships": [me((9000, 0)), CHARGE], "beats": [{"do": [{"protect": "ark"}]}]}, "ark is in danger", 7),
    ],
)
def test_warp_drops_in_good_time(contents, reason, latest):
    found, seconds = warp_until_told(flight_of(wells=[RIME], **contents))
    assert found == reason and latest - 3 < seconds < latest


def test_warp_runs_on_in_a_quiet_orbit():
    assert warp_until_told(flight_of(wells=[RIME], ships=[me(**circular(2000))])) == (None, None)


def _hash_at(playback, tick):
    playback.seek(tick)
    while playback.seeking:
        playback.step()
    assert playback.flight.sim.tick == tick
    return playback.flight.sim.state_hash()


@pytest.fixture
def fight(monkeypatch):
    """A playback with a still every second, and the state after each of its ticks."""
    for module in ("recording", "playback"):
        monkeypatch.setattr(f"game.play.{module}.CHECK_TICKS", 60)
    arena = load_scenario(str(shipped_arenas()[1]))
    recorder, hashes = Recorder(Flight(skirmish(arena, ["corvette"], ["fighter"], "normal", 1))), {}
    for tick in range(400):
        recorder.step(Command(throttle=1, heading=tick // 50))
        hashes[tick + 1] = recorder.flight.sim.state_hash()
    return Playback(Recording.model_validate_json(recorder.to_json()), "fight"), hashes


def test_seeking_either_way_finds_the_state_that_was_flown(fight):
    playback, hashes = fight
    for tick in (310, 130, 20, 250, 400, 399):
        assert _hash_at(playback, tick) == hashes[tick]
    playback.seek(200)
    assert playback.flight.sim.tick == 180 and playback.diverged_at is None


def test_a_still_that_leads_astray_gives_way_to_an_earlier_one(fight):
    playback, hashes = fight
    _hash_at(playback, 200)
    _hash_at(playback, 190)
    playback.flight.player.body["x"] += 1e-6
    assert _hash_at(playback, 400) == hashes[400] and playback.diverged_at is None
