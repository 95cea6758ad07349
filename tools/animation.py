"""Makes the README's animation by playing the real game: a GOTO through the debris ring, and into ORBIT."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from game.view.scene import Scene
from game.view.sound.speaker import Speaker
from tools.player import Player

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "flight.webp"
SIZE = 1024, 600
FRAME_RATE, FRAMES = 15, 100
PACE = 4  # times as fast as it was flown


def main() -> None:
    os.environ.setdefault("SDL_AUDIODRIVER", "none")
    with tempfile.TemporaryDirectory() as os.environ["WELLWARD_HOME"]:
        player, frames = Player(Scene(), Speaker(), SIZE), []
        player.choose("Missions", "Inspection")
        player.shell.scene.globes.wait()
        player.press("goto")
        for _ in range(FRAMES):
            for _ in range(PACE * 60 // FRAME_RATE):
                player.look()
            frames.append(Image.frombytes("RGB", SIZE, pygame.image.tobytes(player.surface, "RGB")))
    frames[0].save(PICTURE, save_all=True, append_images=frames[1:], duration=1000 // FRAME_RATE, loop=0, quality=45)


if __name__ == "__main__":
    main()
