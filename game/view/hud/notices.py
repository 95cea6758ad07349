"""Short messages: what the flight computer reports, and what befalls the ship."""

from typing import NamedTuple

from game.content.theme import theme
from game.content.tuning import tuning
from game.play.flight import Flight
from game.sim.events import Event
from game.view import words
from game.view.ink import Colour

NOTICE_SECONDS = 4.0
MAX_NOTICES = 3

_ARRIVALS = {"burn": "Burn complete", "match": "Matched", "goto": "Arrived"}
_TIES = {  # what is said, and whether a tie is made
    "landed": ("Landed on NAME. Burn to lift off", True),
    "docked": ("Docked with NAME. Burn to cast off", True),
    "tethered": ("Tether fixed to NAME. Burn away from it to tow", True),
    "lifted": ("Lift-off", False),
    "undocked": ("Cast off", False),
    "untethered": ("Tether released", False),
}


class Notice(NamedTuple):
    text: str
    colour: Colour


class Notices:
    """Timed by the wall, so that warp does not whisk them away."""

    def __init__(self) -> None:
        self._now = 0.0
        self._until: dict[Notice, float] = {}
        self._tie = Notice("", theme().dim)  # the last that told of one

    @property
    def showing(self) -> list[Notice]:
        return list(self._until)[-MAX_NOTICES:]

    def age(self, dt: float) -> None:
        self._now += dt
        self._until = {notice: until for notice, until in self._until.items() if until > self._now}

    def post(self, text: str, colour: Colour) -> None:
        self._until[Notice(text, colour)] = self._now + NOTICE_SECONDS

    def refuse(self, verb: str, reason: str) -> None:
        self.post(f"{verb.upper()} refused: {reason}", theme().goal)

    def hear(self, event: Event, flight: Flight) -> None:
        facts, colours = event.facts, theme()
        if event.type == "disabled" and facts["id"] != flight.player_id:
            fate = "is destroyed" if facts["lost"] == "hull" else "is a hulk"
            self.post(f"{facts['name']} {fate}", colours.good if facts["by"] == flight.player_id else colours.dim)
        if not flight.player or not event.involves(flight.player.id) or facts.get("target") == flight.player.id:
            return
        moored = flight.sim.is_moored(flight.player.id)
        if event.type == "refused":
            self.refuse(facts["verb"], facts["reason"])
        elif event.type == "ended":
            self.post(f"{facts['verb'].upper()} off: {facts['reason']}", colours.goal)
        elif event.type == "engaged":
            self._until = {n: until for n, until in self._until.items() if n.colour != colours.goal}
        elif event.type == "broke":
            self.post("Section lost", colours.danger)
        elif event.type == "scooped" and facts["cargo"] + tuning().mining.nugget > flight.player.hull.capacity:
            self.post("The hold is full", colours.goal)
        elif event.type in _TIES:
            text, is_made = _TIES[event.type]
            self._until.pop(self._tie, None)  # "Docked" must not outlast the casting off
            name = flight.name_of(facts["target"])
            self._tie = Notice(text.replace("NAME", name), colours.good if is_made else colours.dim)
            self.post(*self._tie)
        elif event.type == "arrived" and facts["verb"] in _ARRIVALS and not (flight.crew and flight.crew.mind):
            self.post(_ARRIVALS[facts["verb"]], colours.good)
        elif event.type == "contact" and flight.player.id in facts["harmed"]:
            self.post(f"Hull damaged: hit at {words.speed(facts['speed'])}", colours.danger)
        elif event.type == "contact" and 1 < facts["speed"] < tuning().impact.bump_speed and not moored:
            self.post("Bump, no damage", colours.dim)
