import json
import math
import subprocess
import sys

import pytest

from game.app.cli import main
from game.app.sector_lines import sector_line
from game.content.cells import cells_round
from game.content.generator import recipes
from game.play.checks import check_file
from game.world.chart import Chart
from game.world.sectors import SectorFaultError, generate
from tests.flights import RIME, scenario
from tools import census

CELL = (40, 40)
MIDDLE = 800_000
MOON = {"id": "moon", "at": (3400, 0), "radius": 400, "mass": 4000}
NO_ROOM = {
    "name": "Two deep anchors",
    "cell": (2, 0),
    "wells": [{"id": f"a{x}", "at": (x, 0), "radius": 6000, "mass": 900_000, "anchor": True} for x in (-500, 500)],
    "asteroids": [{"id": "stray", "at": (0, 7000), "radius": 10}],
}


def authored(**contents):
    """One sector among empty ones."""
    sectors = [{"name": "-", "cell": cell, **(contents if cell == CELL else {})} for cell in cells_round(CELL, 1)]
    sector = generate(Chart(scenario(streaming=True, sectors=sectors)), CELL)
    return {body.id.split(":")[1]: body for body in (*sector.ships, *sector.asteroids)}, sector.tally


def pebble(x, y=0, **more):
    return {"id": "r", "at": (x, y), "radius": 10, **more}


@pytest.mark.parametrize("seed", range(4))
def test_a_census_finds_every_start_lawful_and_overlaps_moved(seed):
    tally, wrong, windows = census.survey(seed, span=3)
    assert wrong == {}
    assert tally["found in overlapping wells"] > 0
    moved, found = (sum(count for key, count in tally.items() if key.startswith(word)) for word in ("moved", "found"))
    assert moved == found
    assert 1000 < sorted(windows)[len(windows) // 2] < 3000


def test_the_census_notices_a_wrong_start():
    chart = Chart(scenario(seed=1))
    line = sector_line(chart, generate(chart, (0, 0)))
    line["asteroids"][0]["velocity"] = (0, 0)
    line["asteroids"].append(line["asteroids"][-1])
    assert set(census.breaches(line, chart.wells_in(cells_round((0, 0), 1)))) >= {"wrong velocity", "inside another"}


@pytest.mark.parametrize(
    ("well_x", "r", "outward", "around"),
    [(0, 4000, 0, 0), (0, 2000, 0, 116.19), (0, 1015, 230.65, 0), (0, 2790, 139.12, 0), (8005, -2000, 164.32, 0)],
    ids=["no well", "in the band", "too low", "in the fade", "its circle crosses a face"],
)
def test_a_body_starts_by_the_table(well_x, r, outward, around):
    bodies, _ = authored(wells=[{**RIME, "at": (well_x, 0)}], asteroids=[pebble(well_x + r)])
    vx, vy = bodies["r"].velocity
    assert bodies["r"].at == (MIDDLE + well_x + r, MIDDLE)
    assert (vx * math.copysign(1, r), abs(vy)) == pytest.approx((outward, around), abs=0.01)


def test_a_neighbours_well_counts_across_the_face():
    sectors = [
        {"name": "-", "cell": (40, 40), "asteroids": [pebble(9500)]},
        {"name": "-", "cell": (41, 40), "wells": [{**RIME, "at": (-8500, 0)}]},
    ]
    [rock] = generate(Chart(scenario(streaming=True, sectors=sectors)), CELL).asteroids
    assert rock.velocity == pytest.approx((-164.32, 0), abs=0.01)


def test_a_hull_and_its_escort_leave_an_overlap_by_the_same_offset():
    hull = {"id": "hull", "design": "hauler", "at": (2100, 0)}
    bodies, tally = authored(wells=[RIME, MOON], ships=[hull], asteroids=[pebble(2190, 20, escorts="hull")])
    assert tally["moved to a band"] == tally["orbit"] == 2
    assert math.dist(bodies["hull"].at, (MIDDLE + 2100, MIDDLE)) > 50
    assert [b - a for a, b in zip(bodies["hull"].at, bodies["r"].at, strict=True)] == pytest.approx([90, 20])
    assert bodies["hull"].velocity != bodies["r"].velocity


def test_with_no_band_of_its_own_a_body_goes_to_free_space_at_rest():
    twins = [{**RIME, "anchor": True}, {**RIME, "id": "twin", "at": (300, 0), "anchor": True}]
    bodies, tally = authored(wells=twins, asteroids=[pebble(2000)])
    assert tally["moved to free space"] == 1 and bodies["r"].velocity == (0, 0)


def test_a_sector_that_cannot_fit_raises_a_named_fault():
    with pytest.raises(SectorFaultError, match=r"NoRoomForBody: seed 9, cell \(2, 0\), body 'c2_0:stray'"):
        generate(Chart(scenario(seed=9, streaming=True, sectors=[NO_ROOM])), (2, 0))


def test_a_sector_is_the_same_in_any_order_and_in_a_new_process():
    command = [sys.executable, "-m", "game", "sector", "--seed", "5", "--cell", "-1", "2", "--span", "1"]
    printed = [
        json.loads(line) for line in subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    ]
    chart = Chart(scenario(seed=5))
    backwards = [sector_line(chart, generate(chart, cell)) for cell in reversed(list(cells_round((-1, 2), 1)))]
    assert printed == json.loads(json.dumps(backwards[::-1]))
    assert printed[0]["wells"][0]["name"] == "Rime"


def test_a_printed_sector_is_a_valid_scenario(capsys, tmp_path):
    main(["sector", "--seed", "3", "--cell", "0", "0"])
    line = json.loads(capsys.readouterr().out)
    (path := tmp_path / "s.yaml").write_text(
        json.dumps({"name": "x", "wells": line["wells"], "asteroids": line["asteroids"]})
    )
    assert line["asteroids"] and check_file(path) == []


def test_the_generator_makes_every_look_and_kind_of_place():
    chart = Chart(scenario(seed=2))
    layouts = [chart.layout(cell) for cell in cells_round((0, 0), 8)]
    assert {well.look for layout in layouts for well in layout.wells} == set(recipes().worlds)
    assert {"belt", "anchor", "wreck field", "quiet gap", "world with moons"} <= {layout.kind for layout in layouts}


def test_a_sector_file_is_held_to_its_cell(tmp_path):
    (path := tmp_path / "s.yaml").write_text("name: x\ncell: [1, 1]\nasteroids:\n- {id: r, at: [20000, 0], radius: 5}")
    assert "4: asteroids[0].at: expected a place within 10,000 m" in str(check_file(path)[0])
