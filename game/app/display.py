"""The window: its size, full screen and vsync."""

import os

import pygame
from pygame import Surface
from pygame._sdl2 import Renderer, Texture
from pygame._sdl2.sdl2 import error as SDLError

from game.view.ink import SMALL_WINDOW

DESKTOP_SHARE = 0.85  # that a new window takes


class Display:
    """Raises pygame.error if there is no screen to open on."""

    def __init__(self, size: tuple[int, int] | None) -> None:
        # All drawing is in software, and with no GPU an "accelerated" window costs 17 ms a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen" and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        width, height = pygame.display.get_desktop_sizes()[0]
        fitting = (
            max(SMALL_WINDOW[0], round(width * DESKTOP_SHARE)),
            max(SMALL_WINDOW[1], round(height * DESKTOP_SHARE)),
        )
        self._size, self.fullscreen = size or fitting, False
        self._renderer: Renderer | None = None
        self._canvas: tuple[Surface, Texture] | None = None
        self._window = self._open()

    @property
    def vsync(self) -> bool:
        return self._renderer is not None

    @property
    def surface(self) -> Surface:
        if self._renderer is None:
            return self._window.get_surface()
        if self._canvas is None or self._canvas[0].size != self._window.size:
            self._canvas = (
                Surface(self._window.size, depth=32),
                Texture(self._renderer, self._window.size, streaming=True),
            )
        return self._canvas[0]

    def flip(self) -> None:
        if self._renderer and self._canvas:
            surface, texture = self._canvas
            texture.update(surface)
            texture.draw()
            self._renderer.present()
        else:
            self._window.flip()

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._size = self._size if self.fullscreen else self._window.size
        self.fullscreen = fullscreen
        self._window.set_fullscreen(desktop=True) if fullscreen else self._window.set_windowed()

    def set_vsync(self, vsync: bool) -> str | None:
        """Returns why not, if this machine cannot. SDL gives a window a surface or a renderer, so it opens anew."""
        self._size = self._size if self.fullscreen else self._window.size
        self._renderer = self._canvas = None
        self._window.destroy()
        self._window, self.fullscreen = self._open(), False
        try:
            self._renderer = Renderer(self._window, accelerated=1, vsync=True) if vsync else None
        except (pygame.error, SDLError) as error:
            return str(error)
        return None

    def _open(self) -> pygame.Window:
        window = pygame.Window("Wellward", self._size, resizable=True)
        window.minimum_size = min(SMALL_WINDOW[0], window.size[0]), min(SMALL_WINDOW[1], window.size[1])
        return window
