"""Rebinding, the gamepad, and the display settings."""

import itertools
import math

import numpy as np
import pygame
import pytest

from game.content.keys import actions, key_label
from game.content.theme import palettes, theme
from game.ui import bindings
from game.ui.flying import Flying
from game.ui.gamepad import LEFT_STICK, RIGHT_STICK, TRIGGERS
from game.ui.layout import PAD_NAMES, scancodes
from game.ui.screen import Shell
from game.ui.settings import UI_SCALES, Settings, load_settings
from tests.flights import RIME, circular, me, rock, scenario
from tools.screenshots import faults_on

COLOUR_BLINDNESS = {  # on linear RGB, from Machado, Oliveira and Fernandes (2009), at full severity
    "protan": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deutan": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "tritan": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


@pytest.fixture
def flying(player):
    return player.start(scenario(wells=[RIME], ships=[me(**circular(1800))], asteroids=[rock("rock", (2600, 0))]))


def test_the_default_controls_exist_and_never_conflict(player):
    for action, control in actions().items():
        assert {key.lower() for key in control.keys} <= scancodes().keys() and set(control.pad) <= set(PAD_NAMES)
        assert not any(player.shell.devices.bindings.conflicts(action, device) for device in ("keys", "pad"))


def test_a_key_is_rebound_its_conflict_is_shown_and_it_persists(player):
    player.choose("Settings", "Keys", "Burn the drive", "Change the key")
    player.press("O")
    player.choose("Leave the conflict")
    assert player.top.title == "Keys: 2 in conflict" and "ORBIT" in player.top.items[0].about
    player.press("Escape", "Escape")
    assert load_settings() == (Settings(keys={"burn": ("o", "up")}), None) and key_label("burn") == "O"
    flight = player.start(scenario(wells=[RIME], ships=[me(**circular(1800))])).flight
    player.hold("W", 0.2)
    assert not flight.delta_v
    player.hold("O", 0.2)
    assert flight.delta_v and not flight.plan


def test_two_keys_in_conflict_can_be_swapped(player):
    player.choose("Settings", "Keys", "Burn the drive", "Change the key")
    player.press("O")
    player.choose("Swap")
    assert player.shell.settings.keys == {"burn": ("o", "up"), "orbit": ("w",)} and player.top.title == "Keys"


def test_one_bad_setting_costs_no_other(player, home):
    home.mkdir()
    (home / "settings.yaml").write_text("music: loud\nui_scale: 150\nkeys: {burn: [Nokey]}\n")
    shell = Shell(player.shell.scene, player.shell.speaker)
    assert load_settings() == (Settings(ui_scale=150), None) and "music" in shell.troubles[0]


def test_keys_are_bound_by_place_and_labelled_by_the_layout(player, flying, monkeypatch):
    monkeypatch.setattr(bindings, "printed_keys", lambda: {pygame.KSCAN_W: "z", pygame.KSCAN_M: ","})
    player.send(pygame.KEYMAPCHANGED)
    player.hold("W", 0.2)
    assert (key_label("burn"), key_label("map")) == ("Z", ",") and flying.flight.delta_v


def test_settings_of_the_first_format_still_open(home):
    home.mkdir()
    (home / "settings.yaml").write_text("format: 1\nmaster: 40\neffects: 100\nmusic: 0\ninterface: 90\nshake: false\n")
    assert load_settings() == (Settings(format=1, master=40, music=0, shake=False), None)


def test_the_stick_points_beyond_its_dead_zone_and_the_trigger_is_a_throttle(player, flying):
    ship = flying.flight.player
    player.axis(LEFT_STICK[1], -0.15)
    player.wait(0.5)
    assert ship.body["angle"] == 0
    player.axis(LEFT_STICK[1], -0.9)
    player.axis(TRIGGERS["RT"], 0.5)
    player.wait(2)
    assert ship.body["angle"] == pytest.approx(math.pi / 2, abs=0.01) and ship.command.throttle == 0.5


def test_a_stick_still_held_does_not_cancel_the_order_just_given(player, flying):
    player.axis(LEFT_STICK[0], 1.0)
    player.tap("A")
    player.wait(0.5)
    assert flying.flight.plan.verb == "orbit"


def test_hints_follow_the_last_device(player, flying):
    player.tap("Y")
    assert (key_label("orbit"), key_label("match"), key_label("probe")) == ("A", "LB+A", "RB…")
    player.press("target")
    assert key_label("orbit") == "O"


def test_a_gamepad_alone_starts_a_flight_gives_any_order_and_leaves(player):
    def choose(label):
        while not player.top.items[player.top.chosen].label.startswith(label):
            player.tap("RB")
        player.tap("A")

    for label in ("Missions", "Inspection"):
        choose(label)
    flight = player.top.flight
    player.tap("RB")
    choose("Launch a probe")
    assert flight.sim.ordnance
    player.tap("Start")
    choose("Main menu")
    assert len(player.shell.screens) == 1


def test_the_right_stick_moves_a_cursor_that_clicks(player, flying):
    player.send(pygame.MOUSEMOTION, pos=(0, round(flying.view.frame.spot((0, 0))[1])))
    player.axis(RIGHT_STICK[0], 1.0)
    for _ in range(60):
        if player.shell.devices.cursor[0] < flying.view.frame.spot((0, 0))[0]:
            player.look()
    player.tap("RS")
    assert flying.cockpit.target == "rime"


@pytest.mark.parametrize("loss", [pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED])
def test_losing_focus_or_the_gamepad_pauses_and_lets_go(player, flying, loss):
    player.key("burn", True)
    player.axis(TRIGGERS["RT"], 1.0)
    player.wait(0.1)
    player.send(loss)
    tick = flying.flight.sim.tick
    player.wait(0.3)
    assert player.top.title == "Paused" and flying.flight.sim.tick == tick
    player.press("Escape")
    player.wait(0.1)
    assert isinstance(player.top, Flying) and flying.flight.player.command.throttle == 0


def test_a_mouse_alone_scrolls_a_long_menu_and_backs_out(player):
    player.choose("Settings", "Keys")
    menu = player.top
    for _ in range(6):
        player.click((menu._scroller.right - 9, menu._scroller.centery))
    player.click(menu._buttons[len(menu.items) - 1].center)
    player.mouse((5, 5), True, pygame.BUTTON_RIGHT)
    assert len(player.shell.screens) == 1


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (1024, 1400)])
@pytest.mark.parametrize("scale", [UI_SCALES[0], UI_SCALES[-1]])
def test_settings_can_be_reached_and_read_at_any_ui_scale(player, size, scale):
    player.surface = pygame.Surface(size, depth=32)
    player.shell.change(ui_scale=scale)
    player.light("Settings")
    assert not faults_on(player)
    player.press("Return")
    assert not faults_on(player) and player.top.items[0].note == f"{scale}%"


def test_the_proof_of_a_screen_finds_text_that_is_cut_short(player):
    player.top.items[0].label = "long " * 40
    assert "is cut short" in faults_on(player)[0]


def least_difference(palette, seen_by):
    colours = np.array([getattr(palette, name) for name in ("own", "goal", "target", "plan", "danger", "good")]) / 255
    seen = np.clip(((colours + 0.055) / 1.055) ** 2.4 @ np.transpose(seen_by), 0, 1)
    x, y, z = np.cbrt(seen @ TO_XYZ.T / TO_XYZ.sum(axis=1)).T
    lab = np.column_stack((116 * y, 500 * (x - y), 200 * (y - z)))
    return min(itertools.starmap(math.dist, itertools.combinations(lab, 2)))


def test_the_colour_blind_palette_keeps_meanings_apart(player):
    player.shell.change(colour_blind=True)
    assert min(least_difference(theme(), matrix) for matrix in COLOUR_BLINDNESS.values()) > 25
    assert min(least_difference(palettes().usual, matrix) for matrix in COLOUR_BLINDNESS.values()) < 25
