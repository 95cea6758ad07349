"""What a flight sounds like: its events, its ship's hums, and how tense the music is."""

import math

from game.pilot.gunnery import incoming_at
from game.play.flight import Flight
from game.sim.bodies import Motion
from game.sim.events import Event
from game.view.sound.speaker import Speaker

EARSHOT = 1500.0  # m at which a sound is half as loud
_ABOARD = {
    "engaged": "engaged",
    "ended": "disengaged",
    "refused": "refused",
    "arrived": "arrived",
    "warning": "warning",
    "spotted": "lock",
    "scooped": "scoop",
    "charging": "railgun_charge",
    "landed": "touchdown",
    "lifted": "unclamp",
    "docked": "clamp",
    "undocked": "unclamp",
    "tethered": "tether",
    "untethered": "untether",
}
_EVERYWHERE = {"said": "comms", "objective": "objective", "won": "won", "lost": "lost"}
_SHOTS = {"turret": "light_shot", "railgun": "railgun_shot", "torpedo": "torpedo_launch", "probe": "probe_launch"}


def play_events(speaker: Speaker, flight: Flight, ear: Motion) -> None:
    """Call after every tick."""
    me, heard = flight.player_id, set()
    for event in flight.events:
        if event.type in _EVERYWHERE:
            speaker.play(_EVERYWHERE[event.type])
        elif event.type in _ABOARD and event.facts["ship"] == me:
            speaker.play(_ABOARD[event.type])
        elif (name := _noise_of(event, me)) and (name not in heard or event.facts.get("ship") == me):
            heard.add(name)  # the speaker would drop a second one so soon
            x, y, *_ = event.facts.get("at") or flight.sim.locate(event.facts["ship"]) or ear
            far = math.hypot(x - ear.x, y - ear.y)
            speaker.play(name, EARSHOT / (EARSHOT + far), (x - ear.x) / (EARSHOT + far))


def _noise_of(event: Event, me: str | None) -> str | None:
    facts = event.facts
    if event.type == "fired":
        return "heavy_shot" if facts.get("shell") else _SHOTS[facts["weapon"]]
    if event.type == "hit" and facts["weapon"] != "beam":
        return "hit" if facts["target"] == me else "far_hit" if facts["ship"] == me else None
    if event.type == "contact" and event.involves(me or ""):
        return "crash" if me in facts["harmed"] else "bump"
    if event.type == "destroyed" and facts["kind"] == "ship":
        return "explosion"
    return "burst" if event.type == "blast" else None


def hum(speaker: Speaker, flight: Flight, impact_ahead: bool) -> None:
    """Call each frame while the flight runs."""
    if (ship := flight.player) is None or ship.is_hulk:
        return
    command = ship.command
    speaker.hum("drive", command.throttle)
    speaker.hum(
        "rcs", min(1.0, math.hypot(command.forward, command.port) + abs(ship.body["spin_up"]) / ship.handling.turning)
    )
    speaker.hum("beam", float(ship.id in flight.sim.beams))
    if incoming_at(flight.sim, ship):
        speaker.play("torpedo_warning")
    elif impact_ahead:
        speaker.play("warning")
