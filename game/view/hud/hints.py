"""Which verbs can be used now."""

from game.content.weapons import weapons
from game.pilot.berthing import cannot_dock, cannot_land
from game.pilot.towing import cannot_tether, cannot_tow
from game.play.flight import Flight
from game.view.hud.frame import Chip, Cockpit

AIMED = "goto", "match"  # the verbs that the selection is the target of, and that can be flown with a load


def verb_chips(flight: Flight, cockpit: Cockpit) -> list[Chip]:
    ship, autopilot, sim = flight.player, flight.autopilot, flight.sim
    if ship is None or autopilot is None or (flight.outcome and not flight.outcome.won):
        return [Chip("retry", "RETRY")] if flight.outcome else []
    flying = flight.crew.verb if flight.crew else None
    flying = "attack" if flying == "hunt" else flying
    in_well = sim.owner_of(ship.row) is not None
    world = sim.find_well(str(cockpit.target))
    target = cockpit.target if isinstance(cockpit.target, str) else None
    ground, host = world or sim.owner_of(ship.row), sim.ships.get(target or "")
    usable = {
        "orbit": in_well,
        "goto": cockpit.target is not None,
        "match": cockpit.target in sim.bodies.row_of,
        "attack": ship.hull.is_armed and (cockpit.target in sim.bodies.row_of or flight.foes_left > 0),
        "stop": (in_well or ship.motion.speed > 0.1) and not sim.is_moored(ship.id),
        "burn": cockpit.node is not None,
        "land": bool(ground and not flight.spotted and not cannot_land(sim, ship, ground)),
        "dock": bool(host and not cannot_dock(sim, ship, host)),
    }
    if tether := sim.tethers.get(ship.id):
        usable = {
            verb: can and not cannot_tow(sim, ship, verb, target if verb in AIMED else None)
            for verb, can in usable.items()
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
    if sim.is_moored(ship.id):
        chips.insert(0, Chip("burn", "LANDED · LIFT OFF" if ship.id in sim.landed else "DOCKED · CAST OFF", True))
    if tether or (target and not cannot_tether(sim, ship, target)):
        chips.append(Chip("tether", "RELEASE" if tether else "TETHER", tether is not None))
    if crew := flight.crew:
        rock = target in sim.bodies.row_of and target not in sim.ships and target not in sim.ordnance
        fitted = rock and any(weapons()[mount["weapon"]].kind == "beam" for mount in crew.gunnery.mounts)
        chips += [Chip("beam", "MINE", crew.gunnery.mining)] * (fitted or crew.gunnery.mining)
    if world or (in_well and not flight.spotted):
        chips.append(Chip("inspect", "INSPECT", cockpit.inspecting and world is not None))
    return chips
