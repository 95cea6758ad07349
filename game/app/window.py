"""The window and its frame loop."""

import gc
import os
import platform
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from time import perf_counter, sleep

import pygame

from game.app.warm_up import stages
from game.content.shipped import home
from game.content.theme import theme
from game.play.recording import game_version
from game.ui import archive
from game.ui.controls import pressed_action
from game.ui.menu import tell
from game.ui.screen import Screen, Shell
from game.ui.title import Title
from game.view.ink import Ink, Style
from game.view.scene import Scene
from game.view.sound.speaker import Speaker

FRAME = 1 / 60  # s
MIN_SIZE = 1024, 600
DESKTOP_SHARE = 0.85  # that a new window takes
QUICK_START = 0.8  # s: loading that takes longer is compiling, and the player is told so


def open_game(size: tuple[int, int] | None, first: Callable[[Shell], Screen] | None = None) -> int:
    # All drawing is in software, and with no GPU an "accelerated" window costs 17 ms a frame.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        window = _open_window(size)
    except pygame.error as error:
        print(f"cannot open a window: {error}. `wellward run` needs none.", file=sys.stderr)
        return 1
    if not _load(window):
        return 0
    shell = Shell(Scene(), Speaker())
    try:
        shell.push(Title(shell))
        if first:
            shell.push(first(shell))
        gc.freeze()  # what is loaded stays, so later collections need not scan it
        _loop(window, shell)
    except KeyboardInterrupt:
        shell.pop(0)
    except Exception:
        print(report_crash(shell), file=sys.stderr)
        return 1
    finally:
        shell.speaker.close()
        pygame.quit()
    print(*shell.troubles, sep="\n", end="\n" * bool(shell.troubles), file=sys.stderr)
    return 0


def report_crash(shell: Shell) -> str:
    """Saves the flight and a log of the exception being handled, and says where."""
    log = f"Wellward {game_version()}, Python {platform.python_version()}, {platform.platform()}\n"
    log += traceback.format_exc()
    try:
        places = [f"Log: {archive.write_new('crashes', 'crash', '.log', log)}"]
        if shell.recorder:
            places.append(f"Recording: {archive.save_recording(shell.recorder)}")
    except OSError as error:
        places = [f"Nothing could be saved in {home()}: {error.strerror}", log]
    return "\n".join([f"Wellward has crashed: {sys.exception()!r}", *places])


def _open_window(size: tuple[int, int] | None) -> pygame.Window:
    pygame.display.init()
    if pygame.display.get_driver() == "offscreen" and not os.environ.get("SDL_VIDEODRIVER"):
        raise pygame.error("there is no display")
    width, height = pygame.display.get_desktop_sizes()[0]
    fitting = max(MIN_SIZE[0], round(width * DESKTOP_SHARE)), max(MIN_SIZE[1], round(height * DESKTOP_SHARE))
    window = pygame.Window("Wellward", size or fitting, resizable=True)
    window.minimum_size = min(MIN_SIZE[0], window.size[0]), min(MIN_SIZE[1], window.size[1])
    return window


def _load(window: pygame.Window) -> bool:
    """Loads the kernels behind a progress screen. False if the player closes it."""
    began = perf_counter()
    with ThreadPoolExecutor(1) as worker:
        for done, (name, stage) in enumerate(stages()):
            job = worker.submit(stage)
            while not job.done():
                if pygame.event.get(pygame.QUIT):
                    return False
                slow = perf_counter() - began > QUICK_START
                _draw_progress(
                    Ink(window.get_surface()), 1 - 0.55 ** (done + (perf_counter() - began) / 3), name if slow else ""
                )
                window.flip()
                wait([job], timeout=0.1)
            job.result()
    return True


def _draw_progress(ink: Ink, share: float, stage: str) -> None:
    x, y = ink.bounds.center
    ink.surface.fill(theme().panel)
    ink.text("WELLWARD", (x, y), Style.TITLE, theme().text, "midbottom")
    ink.bar(pygame.Rect(x - ink.px(230), y + ink.px(10), ink.px(460), ink.px(8)), share, theme().own)
    if stage:
        ink.text(
            f"Compiling, on the first launch only: {stage.lower()}",
            (x, y + ink.px(36)),
            Style.BODY,
            theme().dim,
            "midtop",
        )


def _loop(window: pygame.Window, shell: Shell) -> None:
    fullscreen, last = False, perf_counter()
    while shell.screens:
        for event in pygame.event.get():
            if pressed_action(event) == "fullscreen":
                fullscreen = not fullscreen
                window.set_fullscreen(desktop=True) if fullscreen else window.set_windowed()
            else:
                shell.handle(event)
        if shell.screens and shell.troubles:
            tell(shell, "Notice", shell.troubles.pop())
        now = perf_counter()
        shell.frame(window.get_surface(), now - last)
        last = now
        window.flip()
        sleep(max(0.0, now + FRAME - perf_counter()))  # pygame's Clock rounds to whole milliseconds
