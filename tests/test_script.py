from game.content.library import load_scenario
from game.play.flight import Flight
from tests.flights import facts, fly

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
