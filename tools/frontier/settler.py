"""A scripted player who makes for the final goal, using nothing but offers and flight orders."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.content.frontier.economy import Module, economy
from game.content.frontier.mining import RESOURCES, Good
from game.play.frontier import contracts, dock, events, factions, habs, prospecting
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.goals import build_starship, is_starship_yard
from game.play.frontier.income import income
from game.play.frontier.offers import Offer, summed
from game.play.frontier.raids import defences_at
from game.play.frontier.refit import refit
from game.play.frontier.research import research
from game.play.frontier.state import Hab
from tools.frontier.pilot import Pilot

STUDIES = (
    *("logistics", "gunnery", "settlements", "telescopes", "heavy_frames", "boring", "autonomy", "shipyards"),
    *("interferometry", "colonies", "spectrometry", "antimatter", "charters", "starflight"),
)
PLACES = "moon", "mars", "psyche", "ceres", "mars", "io", "pluto", "pluto/Low", "jupiter/Low"  # in order of founding
SHIPS = (
    ("DRLP...", "DHHHR..", "DSYCHGB", "DHHHR..", "DRLP..."),
    ("MTLPL..", "MHHHAG.", "DSYCAAL", "MHHHAG.", "MTLPL.."),
)
MINES: tuple[Module, ...] = ("mine",) * 3
LABS: tuple[Module, ...] = ("lab",) * 5
STATIONS: dict[str, tuple[Module, ...]] = {
    "pluto": ("defence", "shipyard", *LABS),
    "jupiter": ("defence", "collector", "collector", "collector"),
}
ONLY_FAR = "Fly to", "Land at", "Dock"  # how a refusal begins when all that is wrong is where the ship is
FEW_PROBES = 12
FIRST_SHIP_UNTIL = 5  # tiers of hab
DEAR = 1.4  # times the usual price
RESERVE = 400  # credits kept back from the market


class Errand(NamedTuple):
    offer: Callable[[], Offer]
    go: Callable[[], object]


class Settler(Pilot):
    def __init__(self, game: FrontierFlight) -> None:
        super().__init__(game)
        self._ships = list(SHIPS)

    def play(self, seconds: float, until: Callable[[], object]) -> None:
        while self.game.sim.seconds < seconds and not until():
            self.glance()
            self.recover()
            self.manage()
            self.next_errand()

    def manage(self) -> None:
        """What can be done from anywhere."""
        game = self.game
        if key := next((key for key in STUDIES if key not in game.state.research), None):
            research(game, key).take()
        for decision in list(game.state.decisions):
            self.decide(events.choices(game, decision))
        if game.my_habs and len(prospecting.unprobed(game)) < FEW_PROBES:
            prospecting.probe_all(game).take()
        if "starflight" in game.state.research and game.support < economy().starship[-1].support:
            factions.campaign(game).take()

    def decide(self, choices: list[Offer]) -> None:
        clean = [choice for choice in choices if not choice.refusal and "adds" not in choice.about.lower()]
        (clean or choices)[-1 if clean else 0].take()

    def next_errand(self) -> None:
        game, ship, raid = self.game, self.game.player, self.game.state.raid
        errands = [errand for errand in self._errands() if self._within_means(errand.offer())]
        exploring = "interferometry" in game.state.research and "starflight" not in game.state.research
        unstudied = [w for w in game.known_worlds() if game.state.worlds[w.id] != "studied" and (w.spec or exploring)]
        world = min(unstudied, key=game.range_to, default=None)
        if ship and (ship.integrity < 0.8 or self._is_outgunned()) and not game.port:
            self._call_at(self._nearest_port())
        elif raid and len(raid.band.designs) > defences_at(game, raid.band.world):
            self.fight(raid.band, lambda: game.state.raid is raid)
        elif game.state.contracts:
            self.fulfil(min(game.state.contracts, key=lambda each: game.range_to(game.system.world(each.world))))
        elif errands and not self._needs_support():
            self._run(errands[0])
        elif world and game.range_to(world) < 30_000:
            self.study(world)
        else:
            self._call_at(self._nearest_port())
            if not game.state.contracts:
                self.wait(30)

    def _is_outgunned(self) -> bool:
        """It still has its first ship, and the raiders have outgrown that."""
        return len(self._ships) == len(SHIPS) and self.game.holdings > FIRST_SHIP_UNTIL

    def _needs_support(self) -> bool:
        return len(self.game.my_habs) > 2 and self.game.support < 25

    def _within_means(self, offer: Offer) -> bool:
        affordable = all(self.game.held(good) >= amount for good, amount in offer.cost.items())
        return affordable and (offer.refusal is None or offer.refusal.startswith(ONLY_FAR))

    def _run(self, errand: Errand) -> None:
        if errand.offer().refusal:
            errand.go()
        errand.offer().take()
        self.do_what_is_handy()

    def do_what_is_handy(self) -> None:
        while handy := next((each for each in self._errands() if not each.offer().refusal), None):
            handy.offer().take()

    def _errands(self) -> Iterator[Errand]:
        game, mine = self.game, self.game.my_habs
        for hab in (hab for hab in mine if is_starship_yard(game, hab)):
            yield self._at(hab, partial(build_starship, game))
        held = [hab.orbit or hab.world for hab in mine]
        for place in PLACES:
            if place in held:
                held.remove(place)
            elif place.partition("/")[0] in game.state.worlds and (errand := self._founding(place)):
                yield errand
                break
        else:
            yield from self._expansion() if len(PLACES) <= len(mine) < game.capacity else ()
        for hab in sorted(mine, key=lambda hab: (not hab.orbit, game.range_to(game.system.world(hab.world)))):
            if module := self._wanted_on(hab):
                yield self._at(hab, partial(habs.add_module, game, hab, module))
            if hab.world != "moon":
                yield self._at(hab, partial(habs.enlarge, game, hab))

    def _founding(self, place: str) -> Errand | None:
        game = self.game
        if "/" in place:
            orbit = game.system.orbit(place)
            return Errand(partial(habs.found_station, game, orbit), partial(self.to_orbit, orbit))
        world = game.system.world(place)
        free = [site for site in world.sites if game.base_at(site) is None and game.yields_at(site)]
        if not free:
            return None
        prices = economy().market.prices
        site = max(free, key=lambda site: sum(prices[r] * amount for r, amount in (game.yields_at(site) or {}).items()))
        return Errand(partial(habs.found_base, game, site), partial(self.to_site, site))

    def _expansion(self) -> Iterator[Errand]:
        """A base at the best site for whatever the starship will be longest in getting."""
        game, monthly = self.game, income(self.game)
        needed = summed(*(stage.cost for stage in economy().starship[game.state.deeds.get("starship", 0) :]))
        scarcest = max(RESOURCES, key=lambda r: (needed.get(r, 0) - game.held(r)) / (monthly.get(r, 0) + 1))
        worlds = [world for world in game.known_worlds() if world.spec and world.max_tier > 1]
        yields = {site: found[scarcest] for w in worlds for site in w.sites if (found := game.yields_at(site))}
        site = max((site for site in yields if game.base_at(site) is None), key=yields.__getitem__)
        yield Errand(partial(habs.found_base, game, site), partial(self.to_site, site))

    def _wanted_on(self, hab: Hab) -> Module | None:
        wishes = [*STATIONS[hab.world]] if hab.orbit else [*MINES[: hab.tier], *LABS]
        for module in hab.modules:
            if module in wishes:
                wishes.remove(module)
        return wishes[0] if wishes else None

    def _at(self, hab: Hab, offer: Callable[[], Offer]) -> Errand:
        world = self.game.system.world(hab.world)
        return Errand(offer, partial(self.to_station, hab) if hab.orbit else partial(self.to_orbit, world.orbits[0]))

    def _nearest_port(self) -> Hab:
        game = self.game
        ports = [hab for hab in game.state.habs.values() if hab.orbit and hab is not game.port and not hab.mine]
        return min(ports, key=lambda hab: (game.range_to(game.system.world(hab.world)), hab.id))

    def _call_at(self, port: Hab) -> None:
        game = self.game
        if not self.to_station(port):
            return
        if self._ships and refit(game, self._ships[0]).take() is None:
            del self._ships[0]
        self._trade()
        for offer in contracts.contract_offers(game):
            if len(game.state.contracts) < (1 if "Escort" in offer.label else 2):
                offer.take()
                if "Escort" in offer.label:
                    break

    def _reserve(self) -> float:
        last = economy().starship[-1]
        return last.cost["credits"] if "antimatter" in self.game.state.research else RESERVE

    def _trade(self) -> None:
        """Buys what the next errands lack, with credits that nothing else needs."""
        game, market, lacking = self.game, economy().market, list[Good]()
        for offer in (errand.offer() for errand in self._errands()):
            if offer.refusal is None or offer.refusal.startswith((*ONLY_FAR, "You are short")):
                lacking += [good for good, amount in offer.cost.items() if game.held(good) < amount]
        for good in (good for good in dict.fromkeys((*lacking, "research")) if good in market.prices):
            while (
                dock.price_of(game, good, True) < DEAR * market.prices[good] * market.lots[good]
                and game.held("credits") > self._reserve()
            ):
                if dock.trade(game, good, True).take():
                    break
