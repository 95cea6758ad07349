"""Which verbs can be used now, and which of them matter most."""

from game.content.weapons import weapons
from game.pilot.berthing import cannot_dock, cannot_land
from game.pilot.towing import cannot_tether, cannot_tow
from game.play.flight import Flight
from game.sim.ships import Ship
from game.view.hud.frame import Chip, Cockpit

AIMED = "goto", "match"  # the verbs that the selection is the target of, and that can be flown with a load
SPARE = "goto", "orbit", "stop", "match", "inspect", "land", "attack"  # in a crowded row, the last gives way first


def verb_chips(flight: Flight, cockpit: Cockpit) -> list[Chip]:
    crew, sim = flight.crew, flight.sim
    if crew is None or (flight.outcome and not flight.outcome.won):
        return [Chip("retry", "RETRY")] if flight.outcome else []
    ship, flying = crew.ship, "attack" if crew.verb == "hunt" else crew.verb
    target, chips = cockpit.target if isinstance(cockpit.target, str) else None, []
    if sim.is_moored(ship.id):
        chips.append(Chip("burn", "LANDED · LIFT OFF" if ship.id in sim.landed else "DOCKED · CAST OFF", True))
    for verb, can in _usable(flight, cockpit, ship, target).items():
        action, name = ("fly_node", "FLY BURN") if verb == "burn" else (verb, verb.upper())
        if verb == flying:
            chips.append(Chip(action, f"{verb.upper()} · {crew.autopilot.phase.upper()}", True))
        elif can:
            chips.append(Chip(action, name))
    if (tied := ship.id in sim.tethers) or (target and not cannot_tether(sim, ship, target)):
        chips.append(Chip("tether", "RELEASE" if tied else "TETHER", tied))
    rock = target in sim.bodies.row_of and target not in sim.ships and target not in sim.ordnance
    if crew.gunnery.mining or (rock and any(weapons()[m["weapon"]].kind == "beam" for m in crew.gunnery.mounts)):
        chips.append(Chip("beam", "MINE", crew.gunnery.mining))
    if (world := sim.find_well(target or "")) or (sim.owner_of(ship.row) and not flight.spotted):
        chips.append(Chip("inspect", "INSPECT", cockpit.inspecting and world is not None))
    return [_ranked(chip, flight) for chip in chips]


def _is_asked_for(action: str, flight: Flight) -> bool:
    return f"{{{action}}}" in (flight.script.hint or "")


def _ranked(chip: Chip, flight: Flight) -> Chip:
    kept = chip.lit or _is_asked_for(chip.action, flight) or (chip.action == "attack" and flight.foes_left)
    return chip if kept or chip.action not in SPARE else chip._replace(spare=1 + SPARE.index(chip.action))


def _usable(flight: Flight, cockpit: Cockpit, ship: Ship, target: str | None) -> dict[str, bool]:
    sim = flight.sim
    owner, host, is_body = sim.owner_of(ship.row), sim.ships.get(target or ""), target in sim.bodies.row_of
    ground = sim.find_well(target or "") or owner
    usable = {
        "orbit": owner is not None,
        "goto": cockpit.target is not None,
        "match": is_body,
        "attack": ship.hull.is_armed and (is_body or flight.foes_left > 0),
        "stop": (owner is not None or ship.motion.speed > 0.1) and not sim.is_moored(ship.id),
        "burn": cockpit.node is not None,
        "land": bool(
            ground and (not flight.spotted or _is_asked_for("land", flight)) and not cannot_land(sim, ship, ground)
        ),
        "dock": bool(host and not cannot_dock(sim, ship, host)),
    }
    return {
        verb: can and not (ship.id in sim.tethers and cannot_tow(sim, ship, verb, target if verb in AIMED else None))
        for verb, can in usable.items()
        if verb not in flight.script.state.banned
    }
