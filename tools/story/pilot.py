"""A pilot for the story's chapters. It has only a player's orders and controls.

It remembers nothing but acts on the objective that is showing, so it can take over any flight at any moment.
"""

from game.play.flight import Flight
from tools.story import cascade, claim, convoy, falling, handover, inspection, long_shot, warship
from tools.story.turn import Turn

TACTICS = {  # by the scenario's name
    "Inspection": inspection.TACTICS,
    "Falling": falling.TACTICS,
    "The Long Shot": long_shot.TACTICS,
    "Handover": handover.TACTICS,
    "Convoy": convoy.TACTICS,
    "The Claim": claim.TACTICS,
    "Cascade": cascade.TACTICS,
    "The Warship": warship.TACTICS,
}


def fly_a_tick(flight: Flight, objective: str | None = None, marker: str | None = None) -> None:
    """Works at the objective that is showing, unless it is told to do another out of turn."""
    tactic = TACTICS[flight.scenario.name].get(objective or flight.script.state.leading or "")
    if flight.player is None or tactic is None:
        flight.step()
        return
    tactic(turn := Turn(flight, flight.player, marker))
    flight.step(turn.command, turn.orders)
