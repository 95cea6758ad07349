import json
import random
from itertools import pairwise

import pygame
import pytest

from game.content.library import load_shipped
from game.content.mods import forget_mods
from game.content.theme import theme
from game.plotting.arranging import Handle
from game.plotting.puzzles import stars
from game.plotting.table import Table
from game.ui.table.lobby import open_table
from game.ui.table.results import Result
from game.ui.table.sandbox import Sandbox
from game.view.hud.zones import draw_zones, zones_of
from game.view.table.sight import Part
from tests.test_plotting import EXAMPLE, PUZZLES


def sit(player, name):
    player.shell.pop(1)
    open_table(player.shell)
    player.top.chosen = next(row for row, item in enumerate(player.top.items) if item.label.startswith(name))
    player.press("Return")
    return player.top


def drag(player, start, end):
    player.mouse(start, True)
    player.send(pygame.MOUSEMOTION, pos=(start[0] + 20, start[1]))
    player.look()
    player.send(pygame.MOUSEMOTION, pos=end)
    player.mouse(end, False)


def pixel(spot):
    return round(spot[0]), round(spot[1])


def chip(player, action):
    player.click(next(rect.center for each, rect in player.top.view.chips if each.action == action))


def pad(player, name):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        player.send(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}"))


def tap(player, name):
    player.key(name, True)
    player.key(name, False)


def ways(burn):
    across, up = (round(2 * inches) for inches in burn)
    return ["Right" if across > 0 else "Left"] * abs(across) + ["Up" if up > 0 else "Down"] * abs(up)


def by_dragging(player, burn):
    player.look(5)
    sight, ship = player.top.view.sight, player.top.table.ships[0]
    if any(burn):
        drag(
            player, pixel(sight.spot(ship.at + ship.vector)), pixel(sight.spot(ship.at + ship.vector + complex(*burn)))
        )
    chip(player, "turn")


def by_keys(player, burn):
    for key in (*ways(burn), "Return"):
        tap(player, key)


def by_pad(player, burn):
    for button in (*(f"dpad_{way}" for way in ways(burn)), "a"):
        pad(player, button)


@pytest.mark.parametrize("turn", [by_dragging, by_keys, by_pad])
def test_every_par_can_be_played_with_each_device_alone(player, turn):
    open_table(player.shell)
    for puzzle in PUZZLES.values():
        tap(player, "Return")
        assert player.top.puzzle == puzzle
        for burn in puzzle.solution:
            turn(player, burn)
        player.top.update(1)
        assert isinstance(player.top, Result) and player.top.title == "Par"
    assert sum(player.shell.screens[1].uncover() or player.shell.screens[1]._stars.values()) == 3 * len(PUZZLES)


def test_stepping_shows_four_parts_and_then_makes_the_same_move_as_playing(player):
    screen = sit(player, "Lesson")
    start, told = screen.table, []
    for _ in range(4):
        player.press("step")
        told.append(screen.banner().text)
    assert screen.table == start
    assert all(text in line for text, line in zip(("(8, 0)", "pull is 4", '4" that way', "(8, −4)"), told, strict=True))
    player.press("step")
    assert (screen.table, screen.part) == (start.played(), Part.PLOTTING)


def test_the_dial_sets_a_manoeuvre_and_undo_and_redo_bring_it_back(player):
    screen = sit(player, "First burn")
    player.click(pixel(screen.view.dial.spot_of(-0.5 + 1.5j)))
    chip(player, "turn")
    played = screen.table
    chip(player, "undo")
    assert (screen.table.turns, screen.table.ships[0].burn) == (0, -0.5 + 1.5j)
    chip(player, "redo")
    assert screen.table == played


def test_a_crash_ends_the_course_until_it_is_undone_and_hints_lead_to_par(player):
    screen = sit(player, "Hold an orbit")
    player.press("turn", "turn", "turn", "turn")
    player.wait(0.5)
    assert screen.table.turns == 2 and "crashed into Earth" in screen.banner().text
    crashed = screen.table
    player.press("hint")
    assert screen.table is crashed and "turns 1 and 2, at first up and right" in screen.banner().text
    player.press("hint")
    assert screen.table.turns == 0 and "Went back 2 turns" in screen.banner().text
    player.press("undo")
    assert screen.table is crashed
    player.press("hint", *["hint", "turn"] * screen.puzzle.par.turns)
    assert screen.table.solved and screen.best.thrust <= screen.puzzle.par.thrust
    assert stars(screen.best, screen.puzzle.par) == 1


def test_a_hint_leaves_a_par_course_alone_and_one_key_coasts_it_to_the_end(player):
    screen = sit(player, "Hold an orbit")
    player.press("hint", "hint", "turn", "restart", *["Right"] * 4, "turn", "Up", "turn")
    course = screen.table
    player.press("hint", "hint")
    assert screen.table is course
    player.press("Tab")
    player.wait(5)
    assert player.top.title == "Par"


def test_a_typed_number_out_of_range_leaves_the_world_as_it_was_and_a_swallowed_ship_is_warned_of(player):
    screen = sit(player, "Sandbox")
    player.press("piece", "Tab", "Tab", "Return", "Down")
    player.type("60000")
    player.press("Return")
    assert (screen.table.worlds[0].spec.kind, player.top.items[player.top.chosen].refused) == ("earth", True)
    player.press("Up")
    player.type("60000")
    player.press("menu")
    assert screen.banner().text.startswith("Cutter is inside Earth")


def test_only_a_better_result_replaces_the_saved_best(player):
    for burns, best in (([(0, 1.5)], 6), (PUZZLES["02-first-burn"].solution, 5), ([(0, 1.5)], 5)):
        screen = sit(player, "First burn")
        for burn in (*burns, *[(0, 0)] * (6 - len(burns))):
            by_keys(player, burn)
        assert screen.table.solved
        assert sit(player, "First burn").best.turns == best


def test_a_sandbox_is_built_by_mouse_and_typing_and_comes_back_from_a_save(player):
    screen = sit(player, "Sandbox")
    chip(player, "add")
    player.choose("A custom world")
    for text in ("24000", "1.1"):
        for letter in text:
            player.send(pygame.TEXTINPUT, text=letter)
        player.press("Down")
    player.press("menu")
    player.look(5)
    assert screen.table.worlds[-1].zones == (7, 6, 4, 2, 1, 0, 0, 0)
    sight = screen.view.sight
    drag(player, pixel(sight.spot(Handle("vector", 0).place(screen.table))), pixel(sight.spot(-5 + 10.5j)))
    assert screen.table.ships[0].vector == -5 + 1j
    player.press("turn", "Left", "menu")
    built = screen.table
    player.choose("Save the board")
    player.press("Return", "menu")
    player.choose("Clear")
    assert not screen.table.worlds
    screen = sit(player, "Sandbox")
    assert not screen.table.worlds
    player.press("menu")
    for label in ("Open a board", "Board 1", "Open"):
        player.choose(label)
    assert screen.table == built


def test_a_run_of_nudges_is_one_undo_and_a_restart_keeps_the_arrangement(player):
    screen = sit(player, "Sandbox")
    start = screen.table
    player.press("piece", "PageUp", "Up", "Up", "Right")
    moved = screen.table
    assert moved.worlds[1].at.imag > start.worlds[1].at.imag
    player.press("turn", "turn", "restart", "piece", "remove", "undo")
    assert screen.table == moved
    player.press("undo")
    assert screen.table == start


def test_a_mods_puzzle_is_listed_and_a_faulty_one_is_reported(player, home):
    (folder := home / "mods/mine").mkdir(parents=True)
    (folder / "good.yaml").write_text(EXAMPLE, "utf-8")
    (folder / "bad.yaml").write_text(EXAMPLE.replace("kind: moon", "kind: mon"), "utf-8")
    forget_mods()
    try:
        assert sit(player, "Low pass").puzzle.name == "Low pass"
        assert "bad.yaml:4" in player.shell.troubles[0]
    finally:
        forget_mods()


@pytest.mark.parametrize("seed", range(3))
def test_random_input_leaves_a_sandbox_that_can_be_saved_and_read_back(player, seed):
    dice, screen = random.Random(seed), sit(player, "Sandbox")
    keys = "Up Down Down Left Right Return Return Tab Escape turn step undo redo piece add remove zoom_out".split()  # noqa: SIM905
    for count in range(600):
        if screen not in player.shell.screens or player.top.__module__.split(".")[2] != "table":
            screen = sit(player, "Sandbox")
        spot, roll = (dice.randrange(1024), dice.randrange(600)), dice.random()
        if roll < 0.7:
            tap(player, dice.choice(keys))
        elif roll < 0.8:
            player.send(pygame.TEXTINPUT, text=dice.choice("0129.-é{"))
        elif roll < 0.9:
            player.send(pygame.MOUSEMOTION, pos=spot)
        else:
            player.mouse(spot, dice.random() < 0.6)
        if count % 5 == 0:
            player.look(0.2)
    player.shell.pop(1)
    assert Sandbox(player.shell).table == Table.of_board(screen.table.as_board())
    assert not player.shell.troubles


def test_the_flight_zones_double_out_to_the_reach_and_are_labelled_with_the_true_pull(player):
    screen = player.start(load_shipped("inspection"))
    well, frame, labels = screen.flight.sim.wells.named("rime"), screen.view.frame, []
    assert [round(band.outer - 1000) for band in zones_of(well)] == [200, 400, 800, 1600, 2286]
    frame.view, frame.eye = frame.view._replace(x=well.x, y=well.y, scale=0.09), frame.eye._replace(x=well.x, y=well.y)
    frame.label = lambda text, *_, **__: labels.append(text) or True
    draw_zones(frame)
    assert labels[:4] == [
        f"{27e6 / r**2:.1f} m/s² to alt {top:,} m" for r, top in ((1100, 200), (1300, 400), (1600, 800), (2200, 1600))
    ]


@pytest.mark.parametrize("name", ["Hold an orbit", "The twins"])
def test_labels_keep_off_the_trail_or_cover_it_with_a_plate(player, name):
    screen = sit(player, name)
    screen.history.do(screen.table.flown(screen.puzzle.solution)[-3])
    player.look(5)
    sight, ship = screen.view.sight, screen.table.ships[0]
    trail = [sight.spot(place) for place in (*ship.trail, ship.at)]
    crossed = [rect for _, rect in sight.labels if any(rect.clipline(*leg) for leg in pairwise(trail))]
    assert len(sight.labels) > 6 and len(crossed) <= 1
    assert all(player.surface.get_at((rect.left - 2, rect.centery))[:3] == theme().panel for rect in crossed)


def test_a_damaged_board_spoils_no_other_and_is_kept(player, home):
    boards = {"Bad": {"worlds": [{"kind": "pluto"}]}, "Good": {"worlds": [{"kind": "mars"}]}}
    (home / "table").mkdir(parents=True)
    (shelf := home / "table/boards.json").write_text(json.dumps({"boards": boards}))
    screen = sit(player, "Sandbox")
    player.press("menu")
    player.choose("Save the board", "Save")
    player.press("menu")
    player.choose("Open a board", "Bad")
    assert "damaged" in player.top.text
    player.choose("Back", "Good", "Open")
    assert [world.name for world in screen.table.worlds] == ["Mars"]
    assert json.loads(shelf.read_text())["boards"]["Bad"]["worlds"] == [{"kind": "pluto"}]
