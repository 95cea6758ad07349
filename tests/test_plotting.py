import cmath
import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from shapely import LineString, Point

from game.app.cli import main
from game.content.boards import EDGE, ZONE_LIMITS, Board, TableWorld
from game.content.document import read_document
from game.content.faults import ContentError
from game.content.puzzles import Gate, Meet, Orbit, Park
from game.plotting.history import History
from game.plotting.moves import Ship, plot
from game.plotting.puzzles import beats, checked_puzzle, fingerprint, shipped_puzzle_files, stars
from game.plotting.table import Attempt, Table, pair
from game.plotting.zones import World, ruling_world, zone_table
from tools.pars import search

PUZZLES = {path.stem: checked_puzzle(read_document(path)) for path in shipped_puzzle_files()}
EXAMPLE = re.search(
    r"```yaml\n(.*?)```", (Path(__file__).parents[1] / "docs/plotting-table.md").read_text("utf-8"), re.S
)[1]
inches = st.integers(-60, 60).map(lambda halves: halves / 2)
places = st.builds(complex, inches, inches)


def world(kind, at=0j):
    return World.of(TableWorld(kind=kind, at=pair(at)))


def table(at, vector, *tasks, worlds=(), others=()):
    return Table(tuple(worlds), (Ship("Me", at, vector, 2), *others), tasks)


def load(tmp_path, text):
    (tmp_path / "puzzle.yaml").write_text(text, "utf-8")
    return checked_puzzle(read_document(tmp_path / "puzzle.yaml"))


@pytest.mark.parametrize(
    ("kind", "diameter", "row"), [("earth", 13, (6, 4, 2, 1)), ("moon", 3, (1, 0, 0, 0)), ("mars", 7, (2, 2, 0, 0))]
)
def test_the_authored_worlds_have_their_tables(kind, diameter, row):
    thrusts = [world(kind).thrust(diameter / 2 + height) for height in (1, 3, 6, 12, 24, 48, 96, 192, 300)]
    assert (2 * world(kind).radius, thrusts) == (diameter, [*row, 0, 0, 0, 0, 0])


@pytest.mark.parametrize(("zone", "limit"), list(enumerate((2, 4, 8, 16, 32, 64, 128, 256))))
def test_a_distance_on_a_limit_is_in_the_inner_zone_at_every_bearing(zone, limit):
    stepped = World.of(TableWorld(at=(3.1, -7.3), diameter=6787, gravity=1, zones=(8, 7, 6, 5, 4, 3, 2, 1)))
    for bearing in range(50):
        on, past = (stepped.at + cmath.rect(stepped.radius + limit + more, bearing) for more in (0, 1e-6))
        assert (ZONE_LIMITS[zone], stepped.thrust(on), stepped.thrust(past)) == (limit, 8 - zone, 7 - zone)


def test_the_first_lesson_is_the_worked_flyby():
    start = Table.of_puzzle(next(iter(PUZZLES.values())))
    (move,), (ship,) = start.moves(), start.played().ships
    assert (move.world.name, move.world.at, move.world.height(move.start), start.ships[0].thrust) == ("Earth", 0, 3, 0)
    assert (move.start, move.steered, move.end) == (9.5j, 8 + 9.5j, 8 + 5.5j)
    assert (ship.at, ship.vector, ship.fate) == (8 + 5.5j, 8 - 4j, "")


def test_gravity_goes_by_where_the_ship_starts_and_not_by_the_counter():
    move = plot(Ship("Me", 9.5j, 20, 2, burn=2j), [world("earth")])
    assert (move.coasted, move.steered, move.end) == (20 + 9.5j, 20 + 11.5j, 20 + 7.5j)


def test_the_formula_gives_earths_row_and_a_first_zone_from_a_tenth_of_a_g():
    assert zone_table(12_700, 1) == zone_table(13_000, 1) == (6, 4, 2, 1, 0, 0, 0, 0)
    assert (zone_table(500, 0.1)[:2], zone_table(500, 0.099)[:2]) == ((1, 0), (0, 0))
    assert zone_table(140_000, 2.5) == (19, 18, 17, 15, 11, 7, 4, 1)


def test_zones_prints_a_custom_worlds_table(capsys):
    assert main(["zones", "--diameter", "12700", "--gravity", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [6, 4, 2, 1, 0, 0, 0, 0]
    assert main(["zones", "--diameter", "6787", "--gravity", "0.3"]) == 0
    assert re.search(r'2" to +4" +1\n.*Mars itself keeps a row of its own: 2, 2', capsys.readouterr().out, re.S)


@pytest.mark.parametrize("order", [1, -1])
def test_the_strongest_zone_applies_and_the_nearer_surface_breaks_a_tie(order):
    earth, moon, mars = world("earth"), world("moon", 14), world("mars", 20j)
    worlds = [earth, moon, mars][::order]
    assert ruling_world(worlds, 12) is earth  # 2 from afar beats the Moon's 1 from close by
    assert ruling_world(worlds, 16) is moon  # both 1
    assert ruling_world(worlds, 13j) is mars  # both 2
    assert ruling_world(worlds, 100) is None
    assert ruling_world([earth, world("mars", 17.9j)][::order], 10.7j).name == "Mars"
    wide, small = (
        World.of(TableWorld(at=(x, 0), diameter=km, gravity=1, zones=(1, 1))) for x, km in ((-11, 2e4), (3, 2e3))
    )
    assert ruling_world([wide, small][::order], 0) is wide  # whose centre is the farther


@given(places, places)
def test_a_move_is_a_crash_just_when_its_line_touches_a_world(at, vector):
    move = plot(Ship("Me", at, vector, 0), [world("earth")])
    line = LineString([pair(move.start), pair(move.end)]) if move.end != move.start else Point(pair(at))
    assert bool(move.fate) == (line.distance(Point(0, 0)) <= 6.5 + 1e-9)


def test_a_graze_is_a_crash_and_the_ship_stops_at_the_first_world_on_its_line():
    worlds = [world("mars", 10), world("moon", 2j)]
    move = plot(Ship("Me", -30 + 3.5j, 60, 0), worlds)
    assert (move.fate, move.stop) == ("crashed into the Moon", pytest.approx(3.5j))
    assert not plot(Ship("Me", -30 + 3.501j, 60, 0), worlds).fate


@given(places, st.integers(0, 24))
def test_no_manoeuvre_is_beyond_the_ships_thrust(wanted, halves):
    burn = Table((), (Ship("Me", 0j, 0j, halves / 2),)).steered(0, wanted).ships[0].burn
    assert abs(burn) <= halves / 2
    assert burn == wanted or abs(wanted) > halves / 2


def test_a_ship_that_leaves_the_table_stops_at_its_edge_and_can_still_be_saved():
    end = table(EDGE - 5, 1000 + 0j).ahead(5)[-1]
    assert (end.turns, end.ships[0].at, end.ships[0].fate) == (1, EDGE, "left the table")
    assert Table.of_board(Board.model_validate_json(end.as_board().model_dump_json())) == end


def test_gates_count_in_their_order_only_and_between_their_posts():
    near, far = (Gate(posts=((x, -1), (x, 1))) for x in (2, 4))
    assert table(0j, 5, near, far).played().solved
    assert table(0j, 5, far, near).played().progress.met == 1
    assert table(1.1j, 5, near).played().progress.met == 0
    assert table(0j, 2, near, near).ahead(2)[-1].progress.met == 1  # stopping on the line is one crossing
    assert not table(0j, 20, near, worlds=[world("moon", 12)]).played().solved


def test_a_berth_takes_both_the_place_and_the_vector():
    park, meet = Park(at=(3, 0), within=1, speed=1), Meet(ship="her", within=1, speed=1)
    assert [table(at, vector, park).played().solved for at, vector in ((1, 1), (1, 2), (0, 1))] == [True, False, False]
    assert table(0j, 5, meet, others=[Ship("Her", 1j, 5, 0)]).played().solved
    assert not table(0j, 5, meet, others=[Ship("Her", 10, -5, 0)]).played().solved


def test_an_orbit_is_counted_afresh_after_a_burn_or_a_turn_outside_its_band():
    start = table(9.5j, 6 + 2j, Orbit(world="Earth", low=1, high=8, coast=True), worlds=[world("earth")])
    along = start.ahead(3)[-1]
    assert along.progress.laps < -0.25
    assert along.steered(0, 0.5).played().progress.laps == 0
    assert along._replace(tasks=(Orbit(world="Earth", high=1),)).played().progress.laps == 0
    assert start.ahead(20)[-1].solved


def test_there_are_at_least_ten_puzzles_after_the_lesson():
    assert len({fingerprint(puzzle) for puzzle in PUZZLES.values()}) > 10


@pytest.mark.parametrize("name", PUZZLES)
def test_the_stored_solution_plays_to_par_and_coasting_solves_only_the_lesson(name):
    puzzle = PUZZLES[name]
    start = Table.of_puzzle(puzzle)
    end = start.flown(puzzle.solution)[-1]
    assert end.solved and end.turns == puzzle.par.turns
    assert puzzle.par.thrust - 0.5 < end.score.thrust <= puzzle.par.thrust
    assert start.ahead(1000)[-1].solved == (name == "01-flyby-lesson")


def test_the_search_finds_a_stored_par():
    puzzle = PUZZLES["02-first-burn"]
    assert tuple(map(pair, search(Table.of_puzzle(puzzle)))) == puzzle.solution


def test_a_result_ranks_by_stars_and_then_by_turns_plus_thrust():
    par, hasty, slow = Attempt(turns=8, thrust=4), Attempt(turns=4, thrust=5), Attempt(turns=9, thrust=5)
    assert [stars(score, par) for score in (par, hasty, slow)] == [3, 2, 1]
    assert beats(par, hasty, par) and beats(Attempt(turns=8, thrust=3.9), par, par) and not beats(par, par, par)


def test_redo_survives_replaying_a_turn_but_not_a_new_manoeuvre():
    history = History(table(0j, 1))
    for burn in (1, 1j, 0):
        history.amend(history.now.steered(0, burn))
        history.play()
    end = history.now
    for move in (history.undo, history.undo, history.undo, history.play, history.redo, history.redo):
        move()
    assert history.now == end
    history.undo()
    history.amend(history.now.steered(0, -1))
    assert not history.future


def test_the_manuals_puzzle_is_valid_and_keeps_its_result_through_new_words(tmp_path):
    first = fingerprint(load(tmp_path, EXAMPLE))
    assert fingerprint(load(tmp_path, EXAMPLE.replace("Skim", "Pass"))) == first
    assert fingerprint(load(tmp_path, EXAMPLE.replace("within: 2", "within: 2.1"))) != first


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("kind: moon", "kind: mon", ":4: worlds[0].kind: expected one of earth, moon, mars, not 'mon'; did you mean"),
        ("kind: moon", "kind: moon, gravity: 1", ":4: worlds[0]: expected a kind or else"),
        ("gravity: 0.5, ", "", ":5: worlds[1]: expected a kind (earth, moon, mars), or a diameter"),
        ("look: ice", "look: ise", ":5: worlds[1].look: expected a known look"),
        ("[-12, -6]", "[1, 1]", ":7: ships[0].at: expected a place clear of 'Vesper'"),
        ("[0, -7]]", "[0, -3.5]]", ":9: goals[0].gate: expected posts at least 0.5 inches apart"),
        ("gate: {posts: [[0, -3.5], [0, -7]]}", "orbit: {world: Vespa, high: 4}", "did you mean 'Vesper'"),
        ("gate: {posts: [[0, -3.5], [0, -7]]}", "meet: {ship: Cutter}", ":9: goals[0].meet.ship: expected the name"),
        ("gate: {posts: [[0, -3.5], [0, -7]]}", "{}", ":9: goals[0]: expected exactly one of"),
        ("solution: [", "solution: [[0.3, 0], ", ":12: solution[0]: expected steps of 0.5"),
        ("solution: [", "solution: [[2, 2], ", ":12: solution[0]: expected a manoeuvre within the ship's thrust"),
        ("at: [9, 0]", "at: [90, 0]", ":12: solution: expected a solution that meets par, but it ends with 1 of 2"),
    ],
)
def test_a_faulty_puzzle_is_refused_with_its_line_key_and_cause(tmp_path, old, new, fault):
    with pytest.raises(ContentError) as refusal:
        load(tmp_path, EXAMPLE.replace(old, new))
    assert fault in str(refusal.value)
