import json
import subprocess
import sys

import pygame
import pytest

from game.app.cli import main

EXAMPLE = """name: Example
wells: [{id: rime, at: [0, 0], radius: 1000, mass: 27000}]
ships:
  - {id: me, design: cutter, at: [2400, 0], heading: 90, pilot: player, order: {verb: orbit, radius: 1800}}
  - {id: hulk, design: hauler, at: [0, 2000]}
  - {id: far, design: fighter, at: [9000, 0], pilot: ai, order: {verb: orbit}}
asteroids: [{id: rock, at: [0, -2000], velocity: [116.19, 0], radius: 12}]
"""


@pytest.fixture
def example(tmp_path):
    (path := tmp_path / "example.yaml").write_text(EXAMPLE)
    return str(path)


def lines_of(capsys, *arguments):
    assert main(arguments) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_run_reports_bodies_and_the_events_since_the_last_line(example, capsys):
    lines = lines_of(capsys, "run", example, "--seconds", "30", "--every", "12")
    assert [line["t"] for line in lines] == [0, 12, 24, 30]
    assert [[event["type"] for event in line["events"]] for line in lines] == [
        ["engaged", "refused"],
        [],
        ["contact", "destroyed"],
        [],
    ]
    bodies = lines[-1]["bodies"]
    assert bodies["me"]["autopilot"] == {"verb": "orbit", "phase": "hold", "radius": 1800.0}
    assert (bodies["far"]["well"], bodies["far"]["autopilot"]) == (None, None)
    assert (bodies["rock"]["kind"], bodies["rock"]["well"]) == ("asteroid", "rime")


@pytest.mark.parametrize(
    ("seconds", "every", "times"), [("0", "1", [0]), ("2", "1", [0, 1, 2]), ("0.3", "0.1", [0, 0.1, 0.2, 0.3])]
)
def test_run_prints_each_time_once(example, capsys, seconds, every, times):
    assert [line["t"] for line in lines_of(capsys, "run", example, "--seconds", seconds, "--every", every)] == times


@pytest.mark.parametrize("text", [EXAMPLE, "name: Empty"])
def test_a_screenshot_leaves_only_json_on_standard_output(tmp_path, text):
    (tmp_path / "s.yaml").write_text(text)
    command = [
        sys.executable,
        "-m",
        "game",
        "run",
        "s.yaml",
        "--seconds",
        "1",
        "--screenshot",
        "a.png",
        "--size",
        "800x500",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert [json.loads(line)["t"] for line in done.stdout.splitlines()] == [0, 1]
    assert pygame.image.load(tmp_path / "a.png").size == (800, 500)


def test_all_shipped_content_passes_the_check(capsys):
    assert main(["check"]) == 0
    assert "no faults" in capsys.readouterr().out


def test_a_misspelt_scenario_gets_the_nearest_name(capsys):
    assert main(["play", "inspecton"]) == 1
    assert "did you mean 'inspection'?" in capsys.readouterr().err


@pytest.mark.parametrize("bad", [["--seconds", "-1"], ["--seconds", "nan"], ["--every", "0"], ["--size", "9x9"]])
def test_bad_arguments_are_refused_with_what_was_expected(capsys, bad):
    with pytest.raises(SystemExit, match="2"):
        main(["run", "inspection", "--seconds", "1", *bad])
    assert "expected" in capsys.readouterr().err
