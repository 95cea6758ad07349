"""Which verbs can be used now."""

from game.play.flight import Flight
from game.view.hud.frame import Chip, Cockpit


def verb_chips(flight: Flight, cockpit: Cockpit) -> list[Chip]:
    ship, autopilot, sim = flight.player, flight.autopilot, flight.sim
    if ship is None or autopilot is None or (flight.outcome and not flight.outcome.won):
        return [Chip("retry", "RETRY")] if flight.outcome else []
    flying = flight.crew.verb if flight.crew else None
    flying = "attack" if flying == "hunt" else flying
    in_well = sim.owner_of(ship.row) is not None
    world = sim.find_well(str(cockpit.target))
    usable = {
        "orbit": in_well,
        "goto": cockpit.target is not None,
        "match": cockpit.target in sim.bodies.row_of,
        "attack": ship.hull.is_armed and (cockpit.target in sim.bodies.row_of or flight.foes_left > 0),
        "stop": in_well or ship.motion.speed > 0.1,
        "burn": cockpit.node is not None,
    }
    chips = [
        Chip(
            "fly_node" if verb == "burn" else verb,
            f"{verb.upper()} · {autopilot.phase.upper()}"
            if verb == flying
            else verb.upper().replace("BURN", "FLY BURN"),
            verb == flying,
        )
        for verb, can in usable.items()
        if can or verb == flying
    ]
    if world or (in_well and not flight.spotted):
        chips.append(Chip("inspect", "INSPECT", cockpit.inspecting and world is not None))
    return chips
