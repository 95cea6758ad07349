"""Keys and gamepad buttons: their names, which go by place, and what is printed on them."""

from functools import cache

import pygame

SHIFT = "LB"  # held, it gives every other button a second use
_BUTTONS = "A", "B", "X", "Y", "RB", "LT", "RT", "LS", "RS", "Back", "Start", "Up", "Down", "Left", "Right"
PAD_NAMES = (*_BUTTONS, *(f"{SHIFT}+{button}" for button in _BUTTONS))
LAST_LETTER = 0xE80  # the layouts of Latin, Greek, Cyrillic, Hebrew, Arabic and Thai all lie below this
_SIGNS = {
    **{"comma": ",", "period": ".", "slash": "/", "backslash": "\\", "semicolon": ";", "apostrophe": "'"},
    **{"leftbracket": "[", "rightbracket": "]", "equals": "+", "minus": "−", "grave": "`"},
    **{"escape": "Esc", "return": "Enter", "lshift": "Shift", "rshift": "Right Shift"},
    **{"lctrl": "Ctrl", "rctrl": "Right Ctrl", "lalt": "Alt", "ralt": "Right Alt"},
    **{"pageup": "PgUp", "pagedown": "PgDn"},
}


@cache
def scancodes() -> dict[str, int]:
    """By name, in lower case."""
    names = (name for name in dir(pygame) if name.startswith("KSCAN_") and name != "KSCAN_UNKNOWN")
    return {name.removeprefix("KSCAN_").lower(): getattr(pygame, name) for name in names}


@cache
def key_names() -> dict[int, str]:
    return {code: name for name, code in scancodes().items()}


def printed_keys() -> dict[int, str]:
    """By scancode, the letter or sign that the player's layout puts there."""
    if not pygame.display.get_init():
        return {}
    # Indexed by a letter, this type looks up that letter's scancode.
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    letters = (chr(code) for code in range(ord("!"), LAST_LETTER) if chr(code).isprintable())
    return {place: letter for letter in letters if (place := int(place_of[ord(letter)]))}


def label_of(key: str, printed: dict[int, str]) -> str:
    letter = printed.get(scancodes()[key], "")
    if letter and (key, letter) not in (("equals", "="), ("minus", "-")):
        return letter.upper() if len(letter.upper()) == 1 else letter
    return _SIGNS.get(key) or key.replace("kp_", "num ").title()


def pad_label(name: str) -> str:
    button = name.rpartition("+")[2]
    return name.replace(button, f"D-{button.lower()}") if button in ("Up", "Down", "Left", "Right") else name
