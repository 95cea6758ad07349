"""The channels of an open device, dealt out to one-shots, music and hums."""

import pygame

from game.content.sounds import Sounds
from game.view.sound.voices import Loop, Pool, Volumes


class Desk:
    def __init__(self, recipes: Sounds) -> None:
        ranks, music = list(recipes.ranks.values()), recipes.music.allowance
        count = sum(rank.voices for rank in ranks) + music.voices + len(recipes.hums)
        pygame.mixer.set_num_channels(count)
        channels = map(pygame.mixer.Channel, range(count))
        self.shots = Pool(ranks, channels)
        self.notes = Pool([music], channels)
        self.loops = {name: Loop(hum, next(channels)) for name, hum in recipes.hums.items()}

    def tune(self, volumes: Volumes) -> None:
        for voice in (*self.shots.voices, *self.notes.voices, *(loop.voice for loop in self.loops.values())):
            voice.tune(volumes)
