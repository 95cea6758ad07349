"""A Frontier game as its rules see it: the state, the worlds, and where the ship is among them."""

import math
import random
from collections.abc import Mapping

from game.content.frontier.economy import Project, economy
from game.content.frontier.mining import MAX_AMOUNT, Good
from game.content.frontier.politics import PLAYER
from game.content.scenario import Scenario
from game.play.flight import Flight
from game.play.frontier.calendar import MONTH_TICKS, date_of
from game.play.frontier.probes import Probes
from game.play.frontier.state import FrontierState, Hab, News, Penalty, Tone
from game.sim.bodies import Motion
from game.world.orbits import LANE, Orbit
from game.world.system import System
from game.world.worlds import Site, World, best_of
from game.world.yields import Yields

ME = "me"
KEPT_NEWS = 80
SITE_RANGE = 220.0  # m along the ground within which a ship has landed at a site
CIRCULAR = 25.0  # m/s off a circular orbit's velocity within which a ship is in it


def slip_from(orbit: Orbit, motion: Motion) -> float:
    """In m/s, whichever way round is nearer."""
    (vx, vy), (ux, uy) = motion[2:], orbit.velocity(*motion[:2])
    return min(math.hypot(vx - ux, vy - uy), math.hypot(vx + ux, vy + uy))


class Frontier(Flight):
    def __init__(self, state: FrontierState, populate: bool) -> None:
        setup = state.setup
        scenario = Scenario(name="Frontier", seed=setup.seed, streaming=True, difficulty=setup.difficulty)
        self.state, self.system = state, System(scenario, setup.size, setup.rate)
        self.probes = Probes(self.system, state.probes)
        self.revision = 0  # goes up whenever the state changes
        super().__init__(scenario, populate)
        self.player_id = ME

    def make_chart(self) -> System:
        return self.system

    @property
    def month(self) -> int:
        return self.sim.tick // MONTH_TICKS

    @property
    def date(self) -> str:
        return date_of(self.sim.tick)

    @property
    def support(self) -> float:
        return self.state.factions[PLAYER].support

    @property
    def my_habs(self) -> list[Hab]:
        return [hab for hab in self.state.habs.values() if hab.mine]

    @property
    def holdings(self) -> int:
        """The tiers of all the player's habs, by which raiders and contracts grow."""
        return sum(hab.tier for hab in self.my_habs)

    @property
    def projects(self) -> list[Project]:
        """Those that are done."""
        return [economy().research[key] for key in self.state.research]

    @property
    def capacity(self) -> int:
        """How many habs the player can run."""
        return self.cut_capacity(economy().start.capacity + sum(project.capacity for project in self.projects))

    @property
    def orbit_here(self) -> Orbit | None:
        """The named orbit that the ship is in, whichever way round it is going."""
        if (ship := self.player) is None or (well := self.sim.owner_of(ship.row)) is None:
            return None
        motion, orbits = ship.motion, self.system.orbits_round(well.id)
        return next((it for it in orbits if abs(it.gap(*motion[:2])) < LANE and slip_from(it, motion) < CIRCULAR), None)

    @property
    def site_here(self) -> Site | None:
        if (landing := self.sim.landed.get(ME)) is None or (world := self.system.find(landing.target)) is None:
            return None
        gaps = {site: abs(math.remainder(site.bearing - landing.bearing, 360)) for site in world.sites}
        site = min(gaps, key=gaps.__getitem__, default=None)
        return site if site and math.radians(gaps[site]) * world.well.radius < SITE_RANGE else None

    @property
    def surface_here(self) -> World | None:
        """The world whose surface the ship can work with: it has landed there, or is in an interface orbit."""
        if landing := self.sim.landed.get(ME):
            return self.system.find(landing.target)
        return self.system.world(orbit.well.id) if (orbit := self.orbit_here) and orbit.interface else None

    @property
    def port(self) -> Hab | None:
        """The station that the ship is docked with."""
        return self.state.habs.get(docking.target) if (docking := self.sim.docked.get(ME)) else None

    def known_worlds(self) -> list[World]:
        return [self.system.world(world_id) for world_id in self.state.worlds]

    def nearest_world(self) -> World:
        here = self.player.motion[:2] if self.player else (0.0, 0.0)
        return min(self.known_worlds(), key=lambda world: math.dist(here, world.at))

    def is_surveyed(self, world: World) -> bool:
        return self.state.worlds.get(world.id, "known") != "known"

    def yields_at(self, site: Site) -> Yields | None:
        """What one mine there digs in a month, before its tier and research. Hidden until the world is surveyed."""
        world = self.system.world(site.well.id)
        if not self.is_surveyed(world):
            return None
        rolled, seams = world.yields[site.number], self.state.seams.get(world.id, {}).get(site.number)
        return {resource: amount * seams.get(resource, 1.0) for resource, amount in rolled.items()} if seams else rolled

    def best_yields(self, world: World) -> Yields | None:
        """Of each resource, at whichever site has most."""
        if not self.is_surveyed(world):
            return None
        changed = world.id in self.state.seams
        return best_of(tuple(filter(None, map(self.yields_at, world.sites)))) if changed else world.best

    def site_of(self, base: Hab) -> Site:
        return self.system.world(base.world).sites[base.site or 0]

    def orbit_of(self, station: Hab) -> Orbit:
        return self.system.orbit(station.orbit or "")

    def base_at(self, site: Site) -> Hab | None:
        return next((h for h in self.state.habs.values() if h.site == site.number and h.world == site.well.id), None)

    def stations_in(self, orbit: Orbit) -> list[Hab]:
        orbit_id = orbit.id
        return [hab for hab in self.state.habs.values() if hab.orbit == orbit_id]

    def clouds_in(self, orbit: Orbit) -> int:
        return self.state.clouds.get(orbit.id, 0)

    def range_to(self, world: World) -> float:
        return math.dist(self.player.motion[:2], world.at) if self.player else math.inf

    def kept_share(self, penalty: Penalty) -> float:
        return 1 - penalty.share if self.month < penalty.until else 1.0

    def cut_capacity(self, habs: int) -> int:
        return math.floor(habs * self.kept_share(self.state.capacity_penalty) + 1e-9)

    def held(self, good: Good) -> float:
        return self.state.stock.get(good, 0.0)

    def gain(self, goods: Mapping[Good, float], times: float = 1.0) -> None:
        for good, amount in goods.items():
            self.state.stock[good] = min(max(0.0, self.held(good) + amount * times), MAX_AMOUNT)
        self.revision += 1

    def sway(self, support: float, faction: str = PLAYER) -> None:
        state = self.state.factions[faction]
        state.support = min(max(state.support + support, 0.0), 100.0)

    def please(self, faction: str, standing: float) -> None:
        state = self.state.factions[faction]
        state.standing = min(max(state.standing + standing, -100.0), 100.0)

    def count(self, *deeds: str) -> None:
        for deed in deeds:
            self.state.deeds[deed] = self.state.deeds.get(deed, 0) + 1

    def tell(self, text: str, tone: Tone = "plain", alert: bool = False) -> None:
        """Adds to the news. An alert also stops time warp."""
        self.state.news = [*self.state.news[1 - KEPT_NEWS :], News(tick=self.sim.tick, text=text, tone=tone)]
        self.revision += 1
        self.sim.report("news", text=text, tone=tone)
        if alert:
            self.sim.report("alert", ship=ME)

    def new_id(self, word: str) -> str:
        self.state.made += 1
        return f"{word}-{self.state.made}"

    def dice(self) -> random.Random:
        return random.Random(f"{self.state.setup.seed} {self.new_id('roll')}")
