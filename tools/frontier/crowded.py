"""A late game of 500 known worlds and 100 habs. Run, it times what must not drop a frame there."""

import json
import time
from collections.abc import Callable
from itertools import count, islice

from game.app.cli import tune_python
from game.app.warm_up import warm_up
from game.content.cells import cells_round
from game.content.frontier.economy import economy
from game.play.frontier import prospecting
from game.play.frontier.calendar import MONTH_TICKS
from game.play.frontier.flight import FrontierFlight
from game.play.frontier.state import Hab, Setup
from game.play.frontier.stations import place_station
from game.play.snapshot import capture
from game.world.worlds import World


def crowded_game(worlds: int = 500, habs: int = 100, seed: int = 1) -> FrontierFlight:
    """Every other world is surveyed, the habs are spread over those, and it is as if just loaded."""
    game = FrontierFlight.new(Setup(seed=seed))
    state = game.state
    state.research, state.stock = list(economy().research), dict.fromkeys(economy().start.stock, 1e5)
    for span in count():
        found = {world.id: world for cell in cells_round((0, 0), span) for world in game.system.worlds_in(cell)}
        if len(found) >= worlds:
            break
    nearest = sorted(found.values(), key=game.range_to)[:worlds]
    state.worlds = {world.id: "known" if number % 2 else "surveyed" for number, world in enumerate(nearest)}
    settled = (world for world in nearest if world.sites and game.is_surveyed(world))
    for number, world in enumerate(islice(settled, habs)):
        _settle(game, world, number)
    return FrontierFlight.resume(capture(game), game.extra())


def _settle(game: FrontierFlight, world: World, number: int) -> None:
    hab = Hab(id=game.new_id("hab"), name=f"{world.name} Hab", world=world.id, tier=world.max_tier)
    if number % 3:
        hab.site, hab.modules = 0, ["mine", "lab"]
        game.state.habs[hab.id] = hab
    else:
        hab.orbit, hab.modules = world.orbits[0].id, ["lab", "lab"]
        game.state.clouds[hab.orbit] = number % 7 + 1
        place_station(game, hab, 0.0)


def _milliseconds(work: Callable[[], object], times: int) -> dict[str, float]:
    taken = []
    for _ in range(times):
        start = time.process_time()
        work()
        taken.append(1000 * (time.process_time() - start))
    return {"median": round(sorted(taken)[times // 2], 2), "worst": round(max(taken), 2)}


def main() -> None:
    tune_python()
    warm_up()
    game = crowded_game()

    def month() -> None:
        game.sim.tick += MONTH_TICKS
        game.end_month()

    game.step()
    report = {"a tick": _milliseconds(game.step, MONTH_TICKS), "a save's extra": _milliseconds(game.extra, 20)}
    report["probe all"] = _milliseconds(prospecting.probe_all(game).take, 1)
    report[f"a tick with {len(game.probes.targets)} probes"] = _milliseconds(game.step, MONTH_TICKS)
    report["a save's extra, with them"] = _milliseconds(game.extra, 20)
    report["a month's end"] = _milliseconds(month, 60)
    print(json.dumps(report, indent=1))


if __name__ == "__main__":
    main()
