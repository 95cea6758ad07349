"""Whatever is pressed, clicked, plugged in or resized, nothing raises and the title can be reached."""

import pytest

from tools.monkey import find_way_out, hammer


@pytest.mark.parametrize(
    "path", [("Missions", "Inspection"), ("Free Flight", "Launch"), ("Skirmish", "Launch"), ("Settings",)]
)
def test_random_input_raises_nothing(player, path):
    player.choose(*path)
    start = type(player.top).__name__
    assert hammer(player, path[0], 800)[start]
    find_way_out(player)
