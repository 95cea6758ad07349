"""The benchmark's campaign: every chapter, flown to its end by the scripted pilot."""

import gc
from collections.abc import Iterator, Sequence
from time import perf_counter
from unittest.mock import patch

from game.content.orders import Order
from game.sim.command import IDLE, Command
from game.sim.units import DT
from tools.playthrough import chapters, fly
from tools.rig import Rig, Row, figures_of

DRAWN_EVERY = 12  # ticks; drawing them all would take a quarter of an hour


def _frames(rig: Rig) -> list[float]:
    """Each tick is timed, with the last picture that was drawn. The pilot's own thinking is not."""
    flight, step, times, drawing = rig.flight, rig.flight.step, list[float](), 0.0

    def timed_step(command: Command = IDLE, orders: Sequence[Order] = ()) -> None:
        nonlocal drawing
        start = perf_counter()
        step(command, orders)
        rig.screen.hear()
        ticked = perf_counter()
        if flight.sim.tick % DRAWN_EVERY == 1:
            rig.screen.cockpit.target = flight.script.marker
            rig.screen.draw(rig.surface, DRAWN_EVERY * DT)
            drawing = perf_counter() - ticked
        times.append(1000 * (ticked - start + drawing))

    gc.collect()
    gc.freeze()
    with patch.object(flight, "step", timed_step):
        fly(flight)
    assert flight.outcome and flight.outcome.won
    return times


def campaign(_seed: int) -> Iterator[Row]:
    for name, scenario in chapters():
        times = _frames(Rig(scenario))
        yield {"scene": "campaign", **figures_of(times), "times": times, "load": {"chapter": name, "ticks": len(times)}}
