"""All that a Frontier save holds besides the flight. Whatever follows from the seed is left out."""

import math
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from game.content.fields import Name, Point, Seed, Velocity
from game.content.frontier.economy import Module, Pace, economy
from game.content.frontier.happenings import Share
from game.content.frontier.mining import Amount, Good, Goods, Resource
from game.content.frontier.politics import PLAYER, ContractKind
from game.content.frontier.worlds import Size, Tier

PRODUCTIVITY = 0.5, 3.0  # the ends of the slider
Count = Annotated[int, Field(ge=0, lt=2**40)]
Score = Annotated[float, Field(ge=-100, le=100)]
Lots = Annotated[float, Field(ge=-1000, le=1000)]
Knowledge = Literal["known", "surveyed", "studied"]  # the last by the ship's own lab
Tone = Literal["good", "bad", "plain"]


class Stored(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class Setup(Stored):
    seed: Seed = 1
    size: Size = "medium"
    pace: Pace = "long"
    productivity: Annotated[float, Field(ge=PRODUCTIVITY[0], le=PRODUCTIVITY[1])] = 1.0
    difficulty: str = "normal"
    begun: str = ""  # tells two games of one setup apart, and changes nothing in them

    @property
    def rate(self) -> float:
        return economy().rates[self.pace] * economy().size_rates[self.size] * self.productivity


class Hab(Stored):
    """A base on a site, or a station in an orbit. A station's id is also that of its body."""

    id: str
    name: Name
    world: str
    site: Count | None = None
    orbit: str | None = None
    bearing: Annotated[float, Field(ge=0, le=math.tau)] = 0.0  # rad round its orbit, as of the first tick
    tier: Tier = 1
    modules: list[Module] = []
    owner: str = PLAYER

    @property
    def mine(self) -> bool:
        return self.owner == PLAYER


class Probe(Stored):
    at: Point
    velocity: Velocity


class Band(Stored):
    """Raiders who have a body only while the player is near their world."""

    world: str
    name: Name = "Raider"
    designs: list[str] = []  # of those not yet beaten
    ships: list[str] = []  # their ids, while they have bodies


class Raid(Stored):
    hab: str
    band: Band
    due: Count  # tick


class Contract(Stored):
    id: str
    kind: ContractKind
    faction: str
    world: str
    pay: Goods = {}
    months: Count = 0  # allowed, from when it is taken
    due: Count = 0  # tick
    port: str = ""  # the station that freight goes to
    name: Name = "Nameless"  # of that station, or of the ship in question
    ship: str = ""  # the id of a derelict or a freighter, while it has a body
    band: Band | None = None
    seconds: Count = 0  # spent alongside a derelict, or since a freighter was brought out
    called: bool = False  # the freighter has said that it is under fire


class Board(Stored):
    season: Count = 0
    contracts: list[Contract] = []


class Decision(Stored):
    """An event that waits for the player's choice."""

    event: str
    due: Count = 0  # tick
    hab: str | None = None
    orbit: str | None = None
    faction: str | None = None
    resource: Resource | None = None
    contract: Contract | None = None  # that a call for help offers


class FactionState(Stored):
    support: Score = 0.0
    standing: Score = 0.0  # of the player with it
    surveyed: list[str] = []
    sharing: bool = False


class Penalty(Stored):
    share: Share = 0.0
    until: Count = 0  # the first month that is free of it


class News(Stored):
    tick: Count
    text: str
    tone: Tone = "plain"


class FrontierState(Stored):
    setup: Setup = Field(default_factory=Setup)
    stock: Goods = {}
    worlds: dict[str, Knowledge] = {}
    seams: dict[str, dict[int, dict[Resource, Amount]]] = {}  # by world and site, what events have multiplied yields by
    habs: dict[str, Hab] = {}  # everyone's, oldest first
    clouds: dict[str, Count] = {}  # by orbit
    hulks: list[str] = []  # whose kill has already made its cloud
    probes: dict[str, Probe] = {}  # by the world that each is bound for
    research: list[str] = []
    factions: dict[str, FactionState] = {}
    lost_ports: dict[str, Count] = {}  # with the month in which each is rebuilt
    markets: dict[str, dict[Good, Lots]] = {}  # by port, the lots lately bought there, less those sold
    boards: dict[str, Board] = {}  # by station
    contracts: list[Contract] = []
    raid: Raid | None = None
    next_raid: Count = 0  # month
    decisions: list[Decision] = []
    last_events: dict[str, Count] = {}  # with the month of each
    capacity_penalty: Penalty = Field(default_factory=Penalty)
    income_penalty: Penalty = Field(default_factory=Penalty)
    campaigned: int = -1  # the year of the last campaign, from 0
    grid: tuple[str, ...] = ()  # of the player's ship
    spares: dict[str, Count] = {}  # sections taken off it, by letter
    lab_seconds: Count = 0  # spent on the world below
    hand_seconds: Count = 0  # flown by hand since the flight computer last had the ship
    bound_for: str | None = None  # a station that the ship is to dock with, once its sector is live
    rescue_at: Count | None = None  # tick
    deeds: dict[str, Count] = {}
    goals: list[str] = []  # met
    launched_at: Count | None = None  # the tick of the final goal
    news: list[News] = []
    made: Count = 0  # ids and rolls of the dice so far
