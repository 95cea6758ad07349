"""Contracts as a station offers them, and their taking, dropping and settling. `jobs` follows them in flight."""

import math
import random
from collections import Counter
from collections.abc import Sequence

from game.content.frontier.politics import ContractKind, politics
from game.content.generator import recipes
from game.play.frontier.bands import band_for, is_at, line_up
from game.play.frontier.calendar import months_on
from game.play.frontier.core import Frontier
from game.play.frontier.dock import freight_aboard, load_cargo, not_served
from game.play.frontier.factions import name_of, rivals
from game.play.frontier.handiwork import earn
from game.play.frontier.offers import Offer, Terms, action, first, listed
from game.play.frontier.prospecting import has_lab
from game.play.frontier.state import Board, Contract, Hab
from game.world.worlds import World

TRIES = 3  # for each place on a board, since a kind may have nowhere to send the player
AGAIN = 0.15  # times as likely that a kind is posted again, so that a board has variety


def travel_months(metres: float) -> int:
    return round(metres / politics().contracts.month_every)


def words_for(game: Frontier, contract: Contract) -> tuple[str, str, str]:
    """Its title, what it is about, and a hint that names keys as `{action}`."""
    job, world = politics().contracts.kinds[contract.kind], game.system.world(contract.world)
    names = {"world": world.name, "port": contract.name, "ship": contract.name}
    hint = job.there if is_at(game, world) else job.hint
    return job.title.format(**names), job.about.format(**names), hint.format(**names)


def contract_offers(game: Frontier) -> list[Offer]:
    """Those of the station that the ship is docked with."""
    return [take_contract(game, contract) for contract in _board_here(game).contracts]


def post_contracts(game: Frontier, port: Hab) -> None:
    """Renews a station's board, once a season. The player's own stations pass on every faction's work."""
    rules, season = politics().contracts, game.month // politics().contracts.season
    if (board := game.state.boards.get(port.id)) and board.season == season:
        return
    board = game.state.boards[port.id] = Board(season=season)
    home, dice = game.system.world(port.world), game.dice()
    for _ in range(TRIES * rules.offered):
        faction = dice.choice(rivals()) if port.mine else port.owner
        kinds, posted = politics().factions[faction].contracts, Counter(each.kind for each in board.contracts)
        [kind] = dice.choices(kinds, [AGAIN ** posted[each] for each in kinds])
        if len(board.contracts) < rules.offered and (contract := draft(game, kind, faction, home, dice)):
            board.contracts.append(contract)
    game.revision += 1


def draft(game: Frontier, kind: ContractKind, faction: str, home: World, dice: random.Random) -> Contract | None:
    """One that leads somewhere near `home`, if anywhere fits."""
    rules = politics().contracts
    if not (fitting := _destinations(game, kind, home)):
        return None
    [world] = dice.choices(fitting, [1 / math.dist(world.at, home.at) for world in fitting])
    far, job = math.dist(world.at, home.at), rules.kinds[kind]
    contract = Contract(id=game.new_id("contract"), kind=kind, faction=faction, world=world.id)
    contract.months = round(job.months + travel_months(far))
    contract.name = _unused(game, rules.outlaws if kind == "bounty" else recipes().names.wrecks, dice)
    if kind == "haul":
        port = _ports(game)[world.id]
        contract.port, contract.name = port.id, port.name
    elif kind == "bounty":
        contract.band = band_for(game, world.id, contract.name)
    elif kind == "escort":
        contract.band = band_for(game, world.id)
    times = (1 + far / rules.dearer_every) * (len(contract.band.designs) ** 0.5 if contract.band else 1)
    times *= 1 + min(game.holdings / rules.tiers_to_double, 1.0)
    contract.pay = {good: round(amount * times) for good, amount in job.pay.items()}
    return contract


def _destinations(game: Frontier, kind: ContractKind, home: World) -> list[World]:
    state = game.state
    if kind == "survey":
        fitting = {key for key, level in state.worlds.items() if level != "studied"}
    elif kind == "haul":
        fitting = set(_ports(game))
    else:  # Nothing lurks or drifts where a station would have dealt with it.
        fitting = state.worlds.keys() - {hab.world for hab in state.habs.values() if hab.orbit}
    fitting -= {each.world for each in _going(game) if each.kind == kind}
    worlds, reach = (game.system.world(key) for key in state.worlds if key in fitting), politics().contracts.range
    return [world for world in worlds if 0 < math.dist(world.at, home.at) < reach]


def _ports(game: Frontier) -> dict[str, Hab]:
    """The rivals' stations, by world."""
    return {hab.world: hab for hab in game.state.habs.values() if hab.orbit and not hab.mine}


def _board_here(game: Frontier) -> Board:
    return game.state.boards.get(game.port.id if game.port else "", Board())


def _going(game: Frontier) -> list[Contract]:
    """Those in hand, and those on offer here."""
    return [*game.state.contracts, *_board_here(game).contracts]


def _unused(game: Frontier, names: Sequence[str], dice: random.Random) -> str:
    used = {each.name for each in _going(game)} | {ship.name for ship in game.sim.ships.values()}
    free, told = [name for name in names if name not in used], " ".join(each.text for each in game.state.news)
    return dice.choice([name for name in free if name not in told] or free or names)


@action
def take_contract(game: Frontier, contract: Contract) -> Terms:
    board = _board_here(game)

    def take() -> None:
        board.contracts.remove(contract)
        sign(game, contract)

    gone = contract not in board.contracts, "It is no longer on offer."
    title, about, _ = words_for(game, contract)
    obstacle = first(not_served(game), gone, unfit_for(game, contract))
    return Terms(title, f"{about} {terms_of(game, contract)}", {}, obstacle, take)


def terms_of(game: Frontier, contract: Contract) -> str:
    far = f"It is {game.range_to(game.system.world(contract.world)) / 1000:,.0f} km off. " if game.player else ""
    foes = f"{line_up(game, contract.band)} " if contract.band else ""
    return f"{far}{foes}The {name_of(contract.faction)} pays {listed(contract.pay)}, within {contract.months} months."


def unfit_for(game: Frontier, contract: Contract) -> str | None:
    rules, ship = politics().contracts, game.player
    full = ship and ship.hull.capacity < freight_aboard(game) + rules.freight
    return first(
        (len(game.state.contracts) >= rules.most, f"You can have only {rules.most} contracts in hand."),
        (contract.kind == "survey" and not has_lab(game), "Your ship needs a science lab."),
        (contract.kind == "survey" and game.state.worlds.get(contract.world) == "studied", "That is already done."),
        (contract.kind == "haul" and full, "Your ship needs more room in its hold."),
        (contract.band and not (ship and ship.hull.is_armed), "Your ship needs a gun."),
    )


def sign(game: Frontier, contract: Contract) -> None:
    contract.due = months_on(game.sim.tick, contract.months)
    game.state.contracts.append(contract)
    game.tell(f"Contract taken: {words_for(game, contract)[0]}, within {contract.months} months.")
    if contract.kind == "haul":
        load_cargo(game, politics().contracts.freight)


@action
def drop_contract(game: Frontier, contract: Contract) -> Terms:
    rules = politics().contracts
    about = f"{-rules.support:g} public support and {-rules.standing:g} standing."
    obstacle = first((contract not in game.state.contracts, "It is over."))
    return Terms("Give up", about, {}, obstacle, lambda: settle(game, contract, "you gave it up"), grave=True)


def settle(game: Frontier, contract: Contract, failure: str | None = None) -> None:
    rules, title, way = politics().contracts, words_for(game, contract)[0], -1 if failure else 1
    game.state.contracts.remove(contract)
    if contract.kind == "haul":
        load_cargo(game, -rules.freight)
    game.sway(way * rules.support)
    game.please(contract.faction, way * rules.standing)
    if failure:
        game.tell(f"Contract failed: {title}; {failure}. {-rules.support:+g} support.", "bad", alert=True)
    else:
        earned = earn(game, contract.pay)
        game.count("contract", f"contract {contract.kind}")
        game.tell(f"Contract done: {title}. {earned}, {rules.support:+g} support.", "good", alert=True)
