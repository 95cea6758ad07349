"""The Frontier's screens, driven as a player drives them."""

import pygame
import pytest

from game.content.frontier.economy import economy
from game.content.frontier.mining import RESOURCES
from game.content.frontier.politics import politics
from game.content.library import load_shipped
from game.content.orders import Order
from game.play.frontier import contracts, events, habs, raids
from game.play.frontier.calendar import MONTH_TICKS
from game.play.frontier.debris import add_clouds
from game.play.frontier.goals import aims
from game.play.frontier.prospecting import probe
from game.play.frontier.refit import COLUMNS, ROWS
from game.play.frontier.state import Decision
from game.ui.frontier.desk import Desk
from game.ui.frontier.dialogs import Ending, EventDialog
from game.ui.frontier.flying import FrontierFlying
from game.ui.frontier.new_game import open_frontier
from game.view.frontier import marks
from game.view.frontier.goods import amount, stock_of
from game.view.hud.frame import Frame
from game.view.viewport import Viewport
from tests.settling import base_on, dock_at, new_game, put_in, station_in
from tests.test_contracts import with_contract
from tools.frontier.crowded import crowded_game
from tools.monkey import find_way_out, hammer
from tools.screenshots import faults_on
from tools.shots.frontier import fly_until


def seat(player, game):
    player.shell.launch(FrontierFlying(player.shell, game))
    player.shell.screens[-1].update(0.0)
    player.look()
    return player.shell.screens[1]


def click_control(player, name):
    player.click(player.top.board.controls[name].rect.center)


def click_option(player, listing, label):
    listing.find(lambda option: option.label.startswith(label))
    player.look()
    assert listing.selected.label.startswith(label)
    player.click(listing.places[listing.index].center)


def click_cell(player, column, row, button=pygame.BUTTON_LEFT):
    bay = player.top.page.bay
    player.mouse((bay.x + (column + 0.5) * bay.w // COLUMNS, bay.y + (row + 0.5) * bay.h // ROWS), True, button)
    player.look()


def test_the_new_game_menu_sets_the_game_up(player):
    open_frontier(player.shell)
    player.light("Seed")
    player.type("42")
    player.press("Down", "Left", "Down", "Right", "Down", "Right", "Right")
    player.choose("Begin")
    setup = player.top.game.state.setup
    assert (setup.seed, setup.size, setup.pace, setup.productivity) == (42, "small", "accelerated", 1.5)


def test_a_gamepad_alone_surveys_the_moon_lands_and_founds_a_base_with_a_lab(player):
    flying = seat(player, game := new_game())
    player.tap("LB+Y", "A")
    assert player.top is flying
    fly_until(player, lambda: game.is_surveyed(game.system.world("moon")))
    player.tap("LB+Y", "A")
    fly_until(player, lambda: player.top is flying.desk)
    player.tap("A", "A")
    assert [(hab.world, hab.modules) for hab in game.my_habs] == [("moon", ["mine", "lab"])]
    player.tap("B", "B")
    assert player.top is flying


def test_a_ring_clicked_twice_is_flown_to_in_its_own_sense(player):
    flying = seat(player, game := new_game())
    flying.desk.open("Inspect", earth := game.system.world("earth"))
    player.look()
    orrery, orbit = flying.desk.page.orrery, game.system.orbit("earth/Tiangong")
    x, y = flying.desk.board.controls["globe"].rect.center
    spot = next((x + step, y) for step in range(400) if orrery.place_at((x + step, y)) == orbit)
    assert orrery.place_at((x, y)) is earth
    player.click(spot)
    assert player.top is flying.desk and flying.desk.page.listing.selected == orbit
    player.click(spot)
    player.look()
    assert player.top is flying and (game.plan.ring, game.plan.sense) == (orbit.radius, -1)


def test_the_map_shows_only_worlds_that_are_charted(player):
    view = seat(player, game := new_game()).view
    player.press("map")
    view.map.half = 110_000
    for _ in range(12):
        player.look()
    assert {well.id for well in view.map.wells if not well.anchor} == game.state.worlds.keys()


def test_a_list_wraps_and_a_right_click_goes_back_as_in_a_menu(player):
    flying = seat(player, new_game())
    player.press("ledger")
    flying.desk.turn_to("Factions")
    player.look()
    player.press("Up")
    assert flying.desk.page.listing.index == len(politics().factions) - 1
    player.mouse((5, 5), True, pygame.BUTTON_RIGHT)
    assert player.top is flying


def test_a_refusal_gives_its_reason_and_costs_nothing(player):
    desk = seat(player, game := new_game()).desk
    stock = dict(game.state.stock)
    player.press("inspect")
    click_option(player, desk.page.options, "Build a station")
    assert "Fly to Moon Low orbit first" in desk.said[0]
    assert game.state.stock == stock and not game.my_habs


def test_time_stands_still_at_the_desk(player):
    seat(player, game := new_game())
    player.press("atlas")
    tick = game.sim.tick
    player.wait(1)
    assert game.sim.tick == tick
    player.press("atlas")
    assert game.sim.tick > tick


def test_the_atlas_sorts_by_each_resource_gives_nothing_away_and_probes_all(player):
    desk = seat(player, game := crowded_game(worlds=40, habs=3)).desk
    player.press("atlas")
    hidden = [world for world in game.known_worlds() if not game.is_surveyed(world)]
    for resource in RESOURCES:
        click_control(player, resource)
        rows = desk.page.listing.rows
        known = [game.best_yields(world)[resource] for world in rows[: -len(hidden)]]
        assert known == sorted(known, reverse=True) and rows[-len(hidden) :] == hidden
    click_option(player, desk.page.options, "Probe all")
    assert set(game.probes.targets) == {world.id for world in hidden}


def test_a_long_list_scrolls_by_the_wheel_the_bar_and_the_keys(player):
    desk = seat(player, crowded_game(worlds=60, habs=3)).desk
    player.press("atlas")
    listing, area = desk.page.listing, desk.board.controls["rows"].rect
    player.send(pygame.MOUSEMOTION, pos=area.center, rel=(0, 0), buttons=(0, 0, 0))
    player.send(pygame.MOUSEWHEEL, x=0, y=-3)
    player.look()
    assert min(listing.places) == 6
    player.click((area.right - 2, area.bottom - 2))
    assert max(listing.places) == len(listing.rows) - 1
    player.press("Down")
    assert listing.index in listing.places and min(listing.places) < 6


@pytest.mark.parametrize("title", ["Inspect", "Atlas", "Habs", "Research", "Factions", "Goals", "Dock", "Refit"])
def test_the_arrows_reach_every_control_of_a_page(player, title):
    game = new_game(rich=True)
    base_on(game, "moon")
    dock_at(game, "iss")
    board = seat(player, game).desk.board
    player.shell.pop(2)
    player.top.desk.open(title, game.system.world("moon") if title in ("Inspect", "Atlas") else None)
    player.look()
    controls, reached = dict(board.controls), [board.focus]
    for name in reached:
        for way in "Up", "Down", "Left", "Right":
            board.focus, board.controls = name, {key: each._replace(steer=None) for key, each in controls.items()}
            player.key(way, True)
            player.key(way, False)
            reached += [board.focus] * (board.focus not in reached)
    assert set(reached) == {name for name, control in controls.items() if control.focusable}


def test_docking_opens_the_dock_where_the_mouse_trades_and_takes_a_contract(player):
    flying = seat(player, game := new_game())
    player.press("dock")
    click_option(player, flying.desk.page.services, "Dock at ISS")
    fly_until(player, lambda: player.top is flying.desk)
    metals = game.held("metals")
    click_control(player, "Buy metals")
    assert game.held("metals") == metals + 10
    click_control(player, "Max")
    click_control(player, "Sell metals")
    assert game.held("metals") == 0
    contracts = flying.desk.page.contracts
    player.click(contracts.places[contracts.index].center)
    assert len(game.state.contracts) == 1
    assert any(option.label.startswith("In hand") for option in contracts.rows)
    said = flying.desk.said[0]
    player.press("dock")
    assert player.top is flying.desk  # it opened by itself, so the key that a hint names does not close it
    player.press("dock")
    player.wait(0.1)
    assert player.top is flying and all(notice.text != said for notice in flying.view.notices.showing)


def test_goto_flies_to_a_contract_the_moment_that_it_is_taken(player):
    dock_at(game := new_game(), "iss")
    flying = seat(player, game)
    player.shell.pop(2)
    flying.desk.open("Dock")
    contract = next(each for each in game.state.boards["iss"].contracts if each.world != "moon")
    flying.desk.take(contracts.take_contract(game, contract))
    player.shell.pop(2)
    flying.act("goto")
    assert flying.cockpit.target == aims(game)[0].target != "moon"


def test_the_refit_bay_shows_handling_live_refuses_a_bad_ship_and_builds_a_good_one(player):
    dock_at(game := new_game(rich=True), "iss")
    desk = seat(player, game).desk
    player.shell.pop(2)
    desk.open("Refit")
    player.look()
    page, drive = desk.page, game.player.handling.drive
    assert page.performance.empty == pytest.approx(drive) and page.performance.skew == pytest.approx(0)
    click_cell(player, 0, 0)
    assert page.options.selected.refusal and page.flaw
    click_control(player, "Undo")
    tail, top = min(page.draft.cells)
    page.palette.find(lambda tool: tool.letter == "m")
    click_control(player, "Mirror")
    click_cell(player, tail, top)
    assert page.performance.skew > 0.5
    click_control(player, "Mirror")
    click_cell(player, tail, ROWS - 1 - top)
    shown = page.performance
    assert shown.skew == pytest.approx(0) and shown.empty > drive
    click_option(player, page.options, "Refit")
    assert game.player.handling.drive == pytest.approx(shown.empty) and game.state.grid == page.draft.grid


def test_a_ship_can_be_taken_apart_to_nothing_and_put_back(player):
    desk = seat(player, new_game()).desk
    desk.open("Refit")
    player.look()
    page, grid = desk.page, desk.page.draft.grid
    for cell in [cell for cell in page.draft.cells if cell[1] <= ROWS // 2]:
        click_cell(player, *cell, pygame.BUTTON_RIGHT)
    assert not page.draft.cells and page.flaw
    click_control(player, "Start again")
    assert page.draft.grid == grid and not page.flaw


def test_the_ledger_opens_at_a_project_that_can_be_afforded(player):
    seat(player, game := new_game())
    game.gain({"research": min(project.points for project in economy().research.values())})
    player.press("ledger", "Return")
    assert len(game.state.research) == 1 and game.held("research") == 0


def test_abandoning_a_hab_asks_first(player):
    base_on(game := new_game(), "moon")
    desk = seat(player, game).desk
    desk.open("Habs")
    player.look()
    click_option(player, desk.page.options, "Abandon")
    player.press("Return")
    assert player.top is desk and game.my_habs
    click_option(player, desk.page.options, "Abandon")
    player.choose("Abandon")
    assert player.top is desk and not game.my_habs


def test_an_event_ignores_a_stray_press_can_wait_and_does_what_it_says(player):
    flying = seat(player, game := new_game(rich=True))
    add_clouds(game, "earth/Low 2", 12)
    events.begin(game, Decision(event="low_orbit_cleanup"))
    player.wait(2, lambda: player.top is not flying)
    player.press("Return")
    assert isinstance(player.top, EventDialog)
    player.press("menu")
    player.wait(0.2)
    assert player.top is flying and game.state.decisions
    player.press("ledger")
    click_option(player, flying.desk.page.options, "Send a fleet")
    assert game.state.clouds == {"earth/Low 2": 6} and not game.state.decisions


def test_a_saved_game_comes_back_on_its_own_screen(player):
    base_on(game := new_game(seed=5), "moon")
    seat(player, game)
    player.press("quicksave")
    player.shell.saver.report(wait=True)
    game.state.habs.clear()
    player.press("quickload")
    assert isinstance(player.top, FrontierFlying) and player.top.game is not game
    assert [hab.world for hab in player.top.game.my_habs] == ["moon"]


def test_a_lost_ship_can_use_every_page_and_then_flies_again(player):
    flying = seat(player, game := new_game())
    game.sim.destroy(game.player_id)
    player.wait(0.2)
    assert game.player is None
    flying.cockpit.target = None
    player.press("inspect", "Return")
    assert "no ship" in flying.desk.said[0]
    player.press(*["Tab"] * len(flying.desk.pages), "inspect")
    player.wait(8, lambda: game.player)
    assert player.top is flying and game.player


def test_launching_the_starship_shows_the_ending_and_play_goes_on(player):
    game = new_game(rich=True)
    yard = station_in(game, "pluto/Low", "shipyard")
    assert [habs.enlarge(game, yard).take() for _ in range(2)] == [None, None]
    game.sway(100)
    dock_at(game, yard.id)
    flying = seat(player, game)
    player.shell.pop(2)
    player.press("dock")
    for stage in economy().starship:
        assert isinstance(player.top, Desk)
        click_option(player, flying.desk.page.slipway, stage.name)
    player.wait(0.2)
    assert isinstance(player.top, Ending)
    player.choose("Play on")
    assert player.top is flying


def test_a_debris_ring_is_thicker_with_each_cloud():
    orbit, surface = new_game().system.orbit("earth/Low 1"), pygame.Surface((200, 200), depth=32)

    def light(clouds):
        surface.fill("black")
        marks.draw_debris(surface, Viewport(0, orbit.radius, 0.5, 200, 200), orbit, marks.debris_width(clouds), 0.0)
        return pygame.surfarray.array3d(surface).sum()

    lights = [light(clouds) for clouds in (1, 2, 3, 6, 12, 40)]
    assert lights[0] > 0 and lights == sorted(set(lights))


def test_a_stock_is_never_shown_as_more_than_it_is():
    game = new_game()
    for held, shown in (9.99, "9"), (9999.9, "9,999"), (12_999, "12k"), (2_900_000, "2M"):
        game.state.stock["metals"] = held
        assert stock_of(game, "metals") == shown
    assert amount(0.04) != "0"


def test_nothing_is_cut_off_or_overlaid_in_a_crowded_game_in_a_small_window(player):
    game = crowded_game(worlds=60, habs=12)
    base_on(game, "mars", modules=["mine"] * 3 + ["lab"] * 4, tier=3)
    put_in(game, "mars/Low")
    desk = seat(player, game).desk
    faults = faults_on(player)
    player.press("atlas")
    for title in desk.pages:
        desk.turn_to(title)
        faults += faults_on(player)
    for world in max(game.known_worlds(), key=lambda w: len(w.sites)), game.system.world("jupiter"):
        desk.turn_to("Inspect", world.sites[-1] if world.sites else world)
        faults += faults_on(player)
    assert not faults


def test_nothing_is_cut_off_with_a_raid_an_event_and_contracts_all_pressing(player):
    base_on(game := new_game(), "moon")
    dock_at(game, "iss")
    for offer in contracts.contract_offers(game):
        offer.take()
    game.state.next_raid, game.sim.tick = 0, game.sim.tick + politics().raids.first * MONTH_TICKS
    raids.plan_raid(game)
    events.begin(game, Decision(event="kessler_syndrome"))
    assert game.state.raid and len(game.state.contracts) == politics().contracts.most
    flying = seat(player, game)
    faults = faults_on(player)
    player.shell.pop(2)
    faults += faults_on(player)
    for title, rows in ("Goals", 28), ("Refit", 19), ("Dock", 1):
        flying.desk.open(title)
        for _ in range(rows):
            faults += faults_on(player)
            player.press("Down")
        player.shell.pop(2)
    assert not faults


def test_random_input_at_the_desk_raises_nothing(player):
    dock_at(game := new_game(rich=True), "iss")
    flying = seat(player, game)
    for title in flying.desk.pages:
        if flying in player.shell.screens:
            player.shell.pop(2)
            flying.desk.open(title)
            assert hammer(player, title, 80)["Desk"]
    find_way_out(player)


def test_probes_from_the_atlas_and_from_a_rack_are_both_marked(player, monkeypatch):
    labels = []
    monkeypatch.setattr(Frame, "label", lambda _, text, *where, **more: labels.append(text))
    seat(player, game := new_game())
    probe(game, game.system.world("mars")).take()
    player.look()
    assert "probe to Mars" in labels and "probe" not in labels
    player.start(load_shipped("inspection"))
    player.press("probe")
    player.look()
    assert "probe" in labels


def test_docking_lets_go_of_the_station_and_warp_runs_while_docked(player):
    flying = seat(player, game := new_game())
    station = next(hab for hab in game.state.habs.values() if hab.name == "ISS")
    flying.cockpit.target = station.id
    player.wait(1)
    player.press("dock")
    player.wait(120, lambda: player.top is not flying)
    player.press("Escape", "faster", "faster")
    player.wait(1)
    assert game.port is station and flying.cockpit.target is None and flying.pace.warp == 4


def test_options_keep_their_places_while_they_are_on_show(player):
    flying = seat(player, game := new_game())
    game.gain({"credits": -1e6})
    flying.desk.open("Atlas", game.system.world("mars"))
    player.look()
    before = [option.label for option in flying.desk.page.options.rows]
    game.gain({"credits": 1e4})
    flying.desk.page.refresh()
    assert [option.label for option in flying.desk.page.options.rows] == before
    assert not any(option.refusal for option in flying.desk.page.options.rows)


def test_a_quicksave_at_the_desk_keeps_what_was_done_there(player):
    seat(player, game := new_game())
    game.gain({"research": min(project.points for project in economy().research.values())})
    player.press("ledger", "Return", "quicksave")
    player.shell.saver.report(wait=True)
    player.press("quickload")
    loaded = player.shell.screens[1].game
    assert loaded is not game and len(loaded.state.research) == 1


def test_the_dock_tells_of_the_pay_for_a_haul_as_it_opens(player):
    game, contract = with_contract("haul")
    screen = seat(player, game)
    screen.give(Order(verb="dock", target=contract.port))
    fly_until(player, lambda: player.top is screen.desk)
    assert "Contract done" in screen.desk.said[0]


def test_telescopes_chart_their_worlds_while_the_desk_is_open(player):
    screen = seat(player, game := new_game())
    player.press("atlas")
    game.state.research.append("telescopes")
    player.wait(2)
    assert "pluto" in [world.id for world in screen.desk.page.listing.rows] and game.sim.tick < 5
