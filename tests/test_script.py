import pytest

from game.content.library import load_scenario
from game.play.checks import check_file
from game.play.flight import Flight
from game.view.hud.comms import Comms
from tests.flights import RIME, circular, facts, flight_of, fly, me

SCENARIO = """name: Script
wells: [{id: rime, at: [0, 0], radius: 1000, mass: 27000}]
ships:
  - {id: me, design: cutter, pilot: player, at: [9000, 0]}
  - {id: tug, design: hauler, pilot: ai, at: [2000, 0]}
beats:
  - do: [{protect: tug}, {order: {ship: tug, verb: orbit}}]
  - id: held
    when: {ship: tug, holding: true}
  - after: held
    until: cut
    repeat: true
    do: [{add_per_second: {variable: seconds, value: 1}}]
  - id: cut
    when: {variable: {name: seconds, at_least: 3}}
    do: [{say: Cutting the drive}, {order: {ship: tug, verb: goto, at: [0, 1900]}}]
  - on: arrived
    of: tug
    do: [{order: {ship: tug, verb: cancel}}]
"""


def test_a_script_orders_ships_counts_time_and_loses_with_its_charge(tmp_path):
    (path := tmp_path / "s.yaml").write_text(SCENARIO)
    flight = Flight(load_scenario(str(path)))
    events = fly(flight, 120, until="lost")
    assert facts(events, "said") == [{"text": "Cutting the drive"}]
    assert 3 <= flight.script.variables["seconds"] < 3.02
    assert flight.outcome.reason.startswith("tug hit rime at 15")


def holds(when, **contents):
    flight = flight_of(
        **{"wells": [RIME], "ships": [me(**circular(2000))], **contents}, beats=[{"when": when, "do": [{"win": "Yes"}]}]
    )
    return flight.outcome is not None


def test_orbit_holds_only_of_a_path_that_stays_between_its_radii():
    orbit = {"orbit": {"well": "rime", "above": 1900, "below": 2100}}
    assert holds(orbit)
    for speed in (60, 110, 120, 170):  # a crash, too low, too high, an escape
        assert not holds(orbit, ships=[me((2000, 0), velocity=(0, speed))])


def test_an_area_may_be_a_ring_round_a_body():
    ring = {"id": "a", "around": "rime", "radius": 2100}
    assert holds({"inside": "a"}, areas=[ring | {"inner": 1900}])
    assert not holds({"inside": "a"}, areas=[ring | {"inner": 2050}])


def test_conditions_combine_and_nothing_holds_of_a_ship_that_is_gone():
    fast, slow = {"speed": {"at_least": 100}}, {"speed": {"below": 100}}
    assert holds({"any": [fast, slow], "unless": {"all": [fast, slow]}})
    assert not holds({"ship": "gone", "unless": fast})
    assert holds({"unless": {"ship": "gone", **fast}})


def test_the_newest_objective_leads_and_one_done_early_never_shows():
    objectives = [{"id": name, "text": name.upper(), "hints": [{"text": name}]} for name in "abc"]
    steps = [[{"begin": "a"}, {"complete": "c"}], [{"begin": "b"}, {"begin": "c"}], [{"complete": "b"}]]
    flight = flight_of(objectives=objectives, beats=[{"wait": i, "do": do} for i, do in enumerate(steps)])
    shown = [(flight.script.objective, flight.script.hint)]
    for _ in steps[1:]:
        fly(flight, 1.1)
        shown.append((flight.script.objective, flight.script.hint))
    assert shown == [("A", "a"), ("B", "b"), ("A", "a")]


def test_a_group_starts_from_a_body_and_spawning_again_replaces_only_what_is_gone():
    pods = [{"id": name, "design": "lifeboat", "at": (0, y)} for name, y in (("p", 100), ("q", -100))]
    flight = flight_of(
        ships=[me(velocity=(50, 0))],
        groups=[{"id": "pods", "near": "me", "ships": pods}],
        beats=[{"do": [{"spawn": "pods"}]}, {"wait": 1, "do": [{"remove": "p"}, {"spawn": "pods"}]}],
    )
    kept = flight.sim.ships["q"]
    fly(flight, 2)
    assert flight.sim.ships["q"] is kept
    assert flight.sim.locate("p") == pytest.approx((100, 100, 50, 0))


def test_lines_take_turns_stay_on_screen_through_warp_and_are_logged_when_hushed():
    lines = [{"who": "oda", "say": word} for word in ("One", "Two", "Three")]
    flight, comms = flight_of(beats=[{"do": lines}, {"wait": 3, "do": [{"hush": True}]}]), Comms()
    comms.update(flight, 0.01)
    assert [line["text"] for line in facts(fly(flight, 30), "said")] == ["Two"]
    comms.update(flight, 0.5)
    assert comms.showing.text == "One"
    comms.update(flight, 1.5)
    assert comms.showing.text == "Two"
    assert [line.text for line in flight.script.state.log] == ["One", "Two", "Three"]


def test_a_ship_that_a_script_cripples_is_a_hulk_at_once():
    flight = flight_of(ships=[me()], beats=[{"do": [{"knock_out": {"ship": "me", "role": "drive"}}]}])
    assert "is a hulk" in flight.outcome.reason


GOAL = "name: S\nobjectives: [{id: goal, text: Go}]\nbeats:\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (GOAL + "- do: [begin: goal]", 2, "nothing completes the objective 'goal'"),
        (GOAL + "- do: [complete: goal]", 2, "nothing begins"),
        (GOAL + "- do: [begin: goal]\n- {when: {done: goal}, do: [complete: goal]}", 2, "waits for what never happens"),
        (GOAL + "- do: [begin: goal, complete: gaol]", 4, "did you mean 'goal'"),
        (GOAL + "- when: {any: [{variable: {name: n, below: 1}}]}", 4, "expected a known variable"),
        (GOAL + "- do: [{who: odda, say: Hello}]", 4, "did you mean 'oda'"),
        (
            "name: S\nwells: [{id: w, at: [0, 0], radius: 1000, mass: 27000}]\n"
            "beats: [{do: [station: {id: W, well: w, radius: 2000}]}]",
            3,
            "only stations have",
        ),
        ("name: S\ngroups: [{id: wave}]", 2, "nothing spawns the group 'wave'"),
        ("name: C\nchapters:\n- scenario: faling", 3, "did you mean 'falling'"),
        ("name: C\nchapters:\n- {scenario: falling, medals: {time: [3, 2, 1]}}", 3, "gold, silver and bronze"),
    ],
)
def test_check_finds_what_a_script_or_a_campaign_cannot_do(tmp_path, text, line, message):
    (path := tmp_path / "s.yaml").write_text(text)
    [fault] = check_file(path)
    assert (fault.line, message in fault.message) == (line, True), fault


def test_a_chapter_that_cannot_be_won_is_a_fault_of_its_campaign(tmp_path):
    (path := tmp_path / "c.yaml").write_text("name: C\nchapters: [{scenario: free-flight}]")
    [fault] = check_file(path)
    assert "`win`" in fault.message


@pytest.mark.parametrize(
    ("at", "hidden"),
    [((-2000, 0), True), ((-2000, 1350), True), ((-2000, 1500), False), ((2000, 0), False), ((-3100, 0), False)],
)
def test_a_shadow_is_what_a_world_hides_from_a_watcher_within_its_radius(at, hidden):
    lee = {"id": "lee", "around": "rime", "radius": 3000, "hidden_from": "eye"}
    assert holds({"inside": "lee"}, areas=[lee], beacons=[{"id": "eye", "at": (5000, 0)}], ships=[me(at)]) == hidden


def test_a_meter_goes_when_its_body_does():
    meters = [{"variable": "n", "label": name, "of": name} for name in "pq"]
    flight = flight_of(
        beacons=[{"id": name, "at": (0, 0)} for name in "pq"],
        objectives=[{"id": "a", "text": "A", "meters": meters}],
        beats=[{"do": [{"begin": "a"}]}, {"wait": 1, "do": [{"remove": "p"}]}],
    )
    assert [meter.label for meter in flight.script.state.meters] == ["p", "q"]
    fly(flight, 1.5)
    assert [meter.label for meter in flight.script.state.meters] == ["q"]


def test_falls_in_holds_where_the_path_meets_the_ground():
    ground = [{"id": "east", "at": (1000, 0), "radius": 100}]
    assert holds({"falls_in": "east"}, areas=ground, ships=[me((2000, 0))])
    assert not holds({"falls_in": "east"}, areas=ground, ships=[me((2000, 0), velocity=(0, 40))])
    assert not holds({"falls_in": "east"}, areas=ground)


def test_an_order_near_a_ship_is_from_the_point_that_it_is_flying_to():
    ships = [
        me(order={"verb": "goto", "at": (3000, 0)}),
        {"id": "w", "design": "cutter", "pilot": "ai", "at": (0, 500)},
    ]
    order = {"ship": "w", "verb": "goto", "near": "me", "at": (0, 200)}
    fly(flight := flight_of(ships=ships, beats=[{"do": [{"order": order}]}]), 30)
    assert flight.sim.locate("w")[:2] == pytest.approx((3000, 200), abs=5)


def test_a_group_that_is_dismissed_takes_its_rocks_and_its_dust():
    ice = {"id": "ice", "rings": [{"well": "rime", "inner": 1500, "outer": 1700, "rocks": 9}]}
    beats = [{"do": [{"spawn": "ice"}]}, {"wait": 1, "do": [{"dismiss": "ice"}]}]
    flight = flight_of(wells=[RIME], groups=[ice], beats=beats)
    assert (len(flight.sim.bodies.row_of), len(flight.rings)) == (9, 1)
    fly(flight, 1.5)
    assert (len(flight.sim.bodies.row_of), len(flight.rings)) == (0, 0)
