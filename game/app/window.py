"""The window and its frame loop."""

import gc
import platform
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from time import perf_counter, sleep

import pygame
from pygame._sdl2 import controller

from game.app.display import Display
from game.app.warm_up import stages
from game.content.shipped import home
from game.content.theme import theme
from game.play.recording import game_version
from game.ui import archive
from game.ui.menu import tell
from game.ui.screen import Screen, Shell
from game.ui.title import Title
from game.view.ink import Ink, Style
from game.view.scene import Scene
from game.view.sound.speaker import Speaker

FRAME = 1 / 60  # s
LONGEST = 0.25  # s that a frame counts for, so that a key held through a stall does not run away
UNTOLD = "untold"  # a file that is there until the player has been told of a crash
QUICK_START = 0.8  # s: loading that takes longer is compiling, and the player is told so


def open_game(size: tuple[int, int] | None, first: Callable[[Shell], Screen] | None = None) -> int:
    try:
        display = Display(size)
    except pygame.error as error:
        print(f"cannot open a window: {error}. `wellward run` needs none.", file=sys.stderr)
        return 1
    if not _load(display):
        return 0
    shell = Shell(Scene(), Speaker())
    controller.init()  # each gamepad then announces itself, as one plugged in later does
    try:
        shell.push(Title(shell))
        shell.troubles += last_crash()
        if first:
            shell.push(first(shell))
        gc.freeze()  # what is loaded stays, so later collections need not scan it
        _loop(display, shell)
    except KeyboardInterrupt:
        shell.pop(0)
    except Exception:
        print(report_crash(shell), file=sys.stderr)
        return 1
    finally:
        shell.saver.report(wait=True)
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
        (home() / "crashes" / UNTOLD).touch()
        if shell.recorder:
            places.append(f"Recording: {archive.save_recording(shell.recorder)}")
    except OSError as error:
        places = [f"Nothing could be saved in {home()}: {error.strerror}", log]
    return "\n".join([f"Wellward has crashed: {sys.exception()!r}", *places])


def last_crash() -> list[str]:
    """Whoever started the game from a desktop saw no message at the time."""
    try:
        (home() / "crashes" / UNTOLD).unlink()
    except OSError:
        return []
    return [f"Wellward crashed last time. Your saves are unharmed, and there is a log in {home() / 'crashes'}."]


def _load(display: Display) -> bool:
    """Loads the kernels behind a progress screen. False if the player closes it."""
    began = perf_counter()
    with ThreadPoolExecutor(1) as worker:
        for done, (name, stage) in enumerate(stages()):
            job = worker.submit(stage)
            while not job.done():
                if pygame.event.get(pygame.QUIT):
                    return False
                spent = perf_counter() - began
                _draw_progress(Ink(display.surface), 1 - 0.55 ** (done + spent / 3), name * (spent > QUICK_START))
                display.flip()
                wait([job], timeout=0.1)
            job.result()
    return True


def _draw_progress(ink: Ink, share: float, stage: str) -> None:
    x, y = ink.bounds.center
    ink.surface.fill(theme().panel)
    ink.text("WELLWARD", (x, y), Style.TITLE, theme().text, "midbottom")
    ink.bar(pygame.Rect(x - ink.px(230), y + ink.px(10), ink.px(460), ink.px(8)), share, theme().own)
    if stage:
        note = f"Compiling, on the first launch only: {stage.lower()}"
        ink.text(note, (x, y + ink.px(36)), Style.BODY, theme().dim, "midtop")


def _loop(display: Display, shell: Shell) -> None:
    last = perf_counter()
    while shell.screens:
        for event in pygame.event.get():
            shell.handle(event)
        _follow_settings(display, shell)
        if shell.screens and shell.troubles:
            tell(shell, "Notice", shell.troubles.pop())
        now = perf_counter()
        shell.frame(display.surface, min(now - last, LONGEST))
        last = now
        display.flip()
        # pygame's Clock rounds to whole milliseconds. With vsync the display keeps time, if it really does wait.
        sleep(max(0.0, now + (FRAME / 4 if display.vsync else FRAME) - perf_counter()))


def _follow_settings(display: Display, shell: Shell) -> None:
    if shell.settings.vsync != display.vsync and (why := display.set_vsync(shell.settings.vsync)):
        shell.change(vsync=False)
        shell.troubles.append(f"Vsync is off, as this machine cannot do it: {why}.")
    if shell.settings.fullscreen != display.fullscreen:
        display.set_fullscreen(shell.settings.fullscreen)
