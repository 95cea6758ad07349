"""Opens the audio device, if there is one."""

from contextlib import suppress

import pygame
from pygame._sdl2 import sdl2

from game.view.sound.synth import RATE

BUFFER = 1024  # samples, 21 ms: the mixer waits for the interpreter whenever a sound ends, and must outlast that


def open_device() -> bool:
    """The mixer must be closed."""
    try:
        pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
    except pygame.error:
        _watch_for_devices()
        return False
    return True


def _watch_for_devices() -> None:
    """A mixer that fails shuts SDL's audio down, and with it the events that announce a new device."""
    with suppress(pygame.error, sdl2.error):
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        # These announce the devices that have just failed, and would have us try them for ever.
        pygame.event.clear(pygame.AUDIODEVICEADDED)
