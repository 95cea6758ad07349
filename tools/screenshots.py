"""Pictures every screen at three sizes, and lists any text or panel that is cut off or lies over another."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame
from pygame import Rect, Surface

from game.ui.archive import slug
from game.view import ink
from game.view.hud.panel_cache import PanelCache
from game.view.ink import Ink
from tools.player import Player
from tools.shots.tour import parts, tour

SIZES = (1024, 600), (1920, 1080), (3840, 2160)


class Proof:
    """What one frame drew on the screen."""

    def __init__(self, surface: Surface) -> None:
        self.faults: list[str] = []
        self._surface = surface
        self._texts: list[tuple[str, Rect]] = []
        self._panels: list[Rect] = []
        self._words: dict[Surface, str] = {}

    def note_words(self, image: Surface, text: str) -> None:
        self._words[image] = text

    def note_text(self, surface: Surface, image: Surface, at: Rect) -> None:
        if surface is not self._surface or image not in self._words:
            return
        text, rect = self._words[image], image.get_bounding_rect(128).move(at.topleft)
        if text.endswith("\0"):
            self.faults.append(f"{text[:-1]!r} is cut short")
        if rect and not surface.get_rect().contains(rect):
            self.faults.append(f"{text!r} is off the screen")
        self.faults += [f"{text!r} lies over {other!r}" for other, place in self._texts if place.colliderect(rect)]
        if (panel := next((p for p in reversed(self._panels) if p.colliderect(rect)), None)) and not panel.contains(
            rect
        ):
            self.faults.append(f"{text!r} crosses the edge of a panel")
        self._texts.append((text, rect))

    def note_panel(self, surface: Surface, rect: Rect) -> None:
        if surface is not self._surface:
            return
        if not surface.get_rect().contains(rect):
            self.faults.append(f"the panel {rect} is off the screen")
        crossed = (p for p in self._panels if p.colliderect(rect) and not p.contains(rect))
        self.faults += [f"the panel {rect} lies over {other}" for other in crossed]
        self._texts = [(text, place) for text, place in self._texts if not place.colliderect(rect)]
        self._panels.append(rect.copy())

    def note_cover(self) -> None:
        """A menu goes over its backdrop on purpose."""
        self._texts, self._panels = [], []


@contextmanager
def proofing(surface: Surface) -> Iterator[Proof]:
    proof, render, paragraph, place, panel = Proof(surface), ink._render, Ink.paragraph, Ink.place, Ink.panel

    def rendered(font: pygame.Font, text: str, colour: Any, width: int) -> Surface:
        proof.note_words(image := render(font, text, colour, width), text + "\0" * (font.size(text)[0] > width))
        return image

    def wrapped(self: Ink, text: str, *style: Any) -> Surface:
        proof.note_words(image := paragraph(self, text, *style), text)
        return image

    def placed(self: Ink, image: Surface, *where: Any, **more: Any) -> Rect:
        proof.note_text(self.surface, image, rect := place(self, image, *where, **more))
        return rect

    def panelled(self: Ink, rect: Rect, *accent: Any, **more: Any) -> None:
        proof.note_panel(self.surface, rect)
        panel(self, rect, *accent, **more)

    with (
        patch.object(ink, "_render", rendered),
        patch.multiple(Ink, paragraph=wrapped, place=placed, panel=panelled),
        patch.object(PanelCache, "begin", lambda cache, *_: cache.__init__()),
    ):
        yield proof


def faults_on(player: Player) -> list[str]:
    """Draws the top screen once more, and says what is wrong with it."""
    with proofing(player.surface) as proof:
        backdrop = player.top.draw_backdrop

        def covered(*frame: Any) -> None:
            backdrop(*frame)
            proof.note_cover()

        with patch.object(player.top, "draw_backdrop", covered):
            player.top.draw(player.surface, 0.0)
    return list(dict.fromkeys(proof.faults))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the pictures")
    parser.add_argument("--part", choices=parts(), action="append", default=[], help="all by default")
    parser.add_argument("--height", type=int, choices=[size[1] for size in SIZES], help="only this size")
    parser.add_argument("--ui-scale", type=int, default=100, metavar="PERCENT")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    pictures = faults = 0
    for size in (size for size in SIZES if args.height in (None, size[1])):
        for name, player in tour(size, args.part):
            player.shell.change(ui_scale=args.ui_scale)
            player.look()
            player.shell.scene.globes.wait()
            for fault in faults_on(player):
                print(f"{name} at {size[0]}x{size[1]}: {fault}")
                faults += 1
            pygame.image.save(player.surface, args.folder / f"{slug(name)}-{size[1]}.jpg")
            pictures += 1
    print(f"{pictures} pictures, {faults} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
