"""`wellward yields`: sites rolled from a mining profile, as JSON lines."""

import json
import random
from pathlib import Path

from game.content.document import read_document
from game.content.frontier.mining import MiningProfile
from game.content.validate import validate
from game.world.yields import roll_site


def print_yields(path: Path, kg: float, density: float, rate: float, sites: int, seed: int) -> None:
    profile, dice = validate(read_document(path), MiningProfile), random.Random(f"{seed} yields")
    for _ in range(sites):
        print(json.dumps(roll_site(dice, profile, kg, density, rate)))
