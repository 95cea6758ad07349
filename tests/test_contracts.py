import pytest

from game.content.frontier.happenings import happenings
from game.content.orders import Order
from game.play.frontier import contracts, events
from game.play.frontier.goals import aims
from game.play.frontier.offers import summed
from tests.flights import fly, knock_out
from tests.settling import dock_at, new_game, news, reloaded
from tools.frontier.pilot import Pilot

PORTS = {"survey": "iss", "haul": "iss", "salvage": "iss", "escort": "tiangong", "bounty": "tiangong"}


def with_contract(kind):
    """Docked, with the first of a kind on offer that leads to the Moon or Mars."""
    game = new_game()
    port = dock_at(game, PORTS[kind])
    while True:
        for contract in game.state.boards[port.id].contracts:
            if contract.kind == kind and contract.world == ("mars" if kind == "haul" else "moon"):
                assert contracts.take_contract(game, contract).take() is None
                return game, contract
        game.state.boards.clear()
        contracts.post_contracts(game, port)


@pytest.mark.parametrize("kind", PORTS)
def test_each_kind_of_contract_can_be_flown_after_a_reload_and_pays(kind):
    game = reloaded(with_contract(kind)[0])
    [contract], before = game.state.contracts, dict(game.state.stock)
    assert aims(game)[0].due == contract.due and game.sim.locate(aims(game)[0].target)
    assert game.player.cargo == (1000 if kind == "haul" else 0)
    Pilot(game).fulfil(contract)
    assert game.state.deeds[f"contract {kind}"] == 1
    assert game.held("research") >= summed(before, contract.pay)["research"]
    assert (game.state.factions[contract.faction].standing, game.player.cargo) == (8, 0)


def test_a_contract_fails_at_its_deadline_after_a_warning():
    game, contract = with_contract("haul")
    contract.due = game.sim.tick + 62 * 60
    fly(game, 63)
    assert "One month is left" in news(game) and "time ran out" in news(game)
    assert (game.state.factions["institute"].standing, game.player.cargo) == (-8, 0)


def test_freight_is_paid_for_on_the_very_tick_of_docking():
    game, contract = with_contract("haul")
    game.step(orders=[Order(verb="dock", target=contract.port)])
    fly(game, 200, until="docked")
    assert not game.state.contracts and "Contract done" in news(game)


def test_no_two_ships_on_a_board_or_in_hand_share_a_name():
    game, _ = with_contract("salvage")
    for _ in range(30):
        game.state.boards.clear()
        contracts.post_contracts(game, game.port)
        names = [c.name for c in (*game.state.contracts, *game.state.boards["iss"].contracts) if c.kind != "haul"]
        assert len(set(names)) == len(names)


def test_freight_is_lost_with_the_hold():
    game, _ = with_contract("haul")
    knock_out(game, lambda section: section.kind.capacity)
    fly(game, 1.1)
    assert "the freight is lost" in news(game)


def test_an_escort_fails_with_its_freighter():
    game, contract = with_contract("escort")
    Pilot(game).to_orbit(game.system.orbit("earth/Medium"))
    game.sim.destroy(contract.ship)
    fly(game, 1.1)
    assert not game.state.contracts and "is lost" in news(game)


def test_a_freighter_gives_its_escort_a_start_and_calls_for_help_if_left_alone():
    game, contract = with_contract("escort")
    fly(game, 2)
    assert contract.band.ships and not game.foes_left
    game.step(orders=[Order(verb="goto", target="venus")])
    fly(game, 15)
    assert game.crews[contract.ship].verb == "orbit"
    fly(game, 100)
    assert "has set out for Moon" in news(game) and news(game).count("is under fire") == 1
    assert f"the {contract.name} is lost" in news(game)


@pytest.mark.parametrize("key", [key for key, event in happenings().events.items() if event.subject == "call"])
def test_a_call_for_help_can_be_taken_as_a_contract_after_a_reload(key):
    game = new_game()
    events.begin(game, events.candidates(game, key, game.dice())[0][0])
    [decision] = (game := reloaded(game)).state.decisions
    assert game.system.world(decision.contract.world).name in events.text_of(game, decision)
    assert events.choose(game, decision, 1).take() is None
    assert [each.kind for each in game.state.contracts] == [happenings().events[key].contract]


def test_a_contract_gives_the_odds():
    game, contract = with_contract("bounty")
    contract.band.designs = ["corvette", "fighter", "fighter"]
    assert "1 corvette and 2 fighters: 11 weapons to your 2." in contracts.terms_of(game, contract)


def test_only_three_contracts_can_be_in_hand_and_reloading_does_not_change_a_board():
    game = new_game()
    dock_at(game, "iss")
    offers = contracts.contract_offers(game)
    assert [offer.about for offer in contracts.contract_offers(reloaded(game))] == [offer.about for offer in offers]
    assert [offer.take() for offer in offers] == [None, None, None, "You can have only 3 contracts in hand."]
    assert contracts.drop_contract(game, game.state.contracts[0]).take() is None
    assert game.support == 22


def test_a_contracts_hint_moves_on_once_the_ship_is_at_its_world():
    game, contract = with_contract("haul")
    assert aims(game)[0].hint == "Fly to Mars, where Mars Exchange is."
    game.step(orders=[Order(verb="goto", target=contract.world)])
    fly(game, 200, until="arrived")
    assert aims(game)[0].hint == "Select Mars Exchange and press {dock}."


def test_an_escort_is_paid_though_the_fight_has_carried_the_ship_away():
    game, contract = with_contract("escort")
    game.step(orders=[Order(verb="goto", target="earth")])
    contract.band.designs.clear()
    fly(game, 200)
    assert game.state.deeds["contract escort"] == 1 and game.nearest_world().id == "earth"
