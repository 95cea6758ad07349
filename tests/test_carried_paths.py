import numpy as np
import pytest

from game.pilot.prediction import path_of
from game.sim.command import IDLE, Command
from tests.flights import RIME, circular, flight_of, fly, me

STARTS = {
    "orbiting": {"wells": [RIME], "ships": [me(**circular(1800))]},
    "a world comes into view": {"wells": [RIME], "ships": [me((9000, 0), velocity=(-40, 0))]},
    "through streamed sectors": {"streaming": True, "seed": 3, "ships": [me((0, 9000), velocity=(900, 100))]},
}


@pytest.mark.parametrize("start", STARTS)
def test_a_path_carried_on_from_the_last_is_the_one_worked_out_anew(start):
    flight, last = flight_of(**STARTS[start]), None
    for turn in range(40):
        fly(flight, 1, Command(port=0.1) if turn == 5 else IDLE)
        last, anew = path_of("me", flight.sim, last=last), path_of("me", flight.sim)
        assert np.array_equal(last.track[:, :4], anew.track[:, :4]) and last.strikes == anew.strikes
