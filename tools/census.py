"""Generates many sectors, and audits each against the start table by arithmetic of its own."""

import argparse
import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from tqdm import tqdm

from game.app.sector_lines import sector_line
from game.content.cells import CELL, HALF_CELL, cells_round
from game.content.scenario import Scenario
from game.pilot.rings import nearest_ring
from game.sim.wells import Well, Wells
from game.world.chart import Chart
from game.world.sectors import SectorFaultError, generate

LARGEST_HULL = 40.0  # m in radius, which every world's ring must suit


def breaches(line: dict[str, Any], wells: list[Well]) -> Counter[str]:
    """What is wrong with a sector as it is printed. `wells` has its neighbours' too."""
    bodies = np.array([(*b["at"], *b["velocity"], b["radius"]) for b in line["ships"] + line["asteroids"]])
    x, y, vx, vy, c = bodies.reshape(-1, 5).T
    found: Counter[str] = Counter()
    in_reach = np.zeros(len(x), int)
    for well in wells:
        dx, dy, mu = x - well.x, y - well.y, well.mass * 1000
        r, reach = np.hypot(dx, dy), np.sqrt(mu / 2.5)
        to_face = HALF_CELL - max(abs(well.x - line["cell"][0] * CELL), abs(well.y - line["cell"][1] * CELL))
        banded = (r - c > well.radius + 10) & (r + c < 0.85 * reach) & (r + c <= to_face)
        out, around = (vx * dx + vy * dy) / r, (vy * dx - vx * dy) / r
        circles = np.isclose(out, 0, atol=1e-6) & np.isclose(np.abs(around), np.sqrt(mu / r))
        escapes = np.isclose(around, 0, atol=1e-6) & np.isclose(out, np.sqrt(2 * mu / r))
        in_reach += r < reach
        found["wrong velocity"] += int(((r < reach) & ~np.where(banded, circles, escapes)).sum())
        found["mixed senses"] += len(set(np.sign(around[banded]))) > 1
        found["inside a world"] += int((r - c < well.solid_radius).sum())
    found["in two wells"] += int((in_reach > 1).sum())
    found["wrong velocity"] += int(((in_reach == 0) & ((vx != 0) | (vy != 0))).sum())
    found["out of its cell"] += int(
        (np.abs(bodies.reshape(-1, 5)[:, :2] - np.multiply(line["cell"], CELL)).max(axis=1) + c > HALF_CELL).sum()
    )
    touching = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2 < (c[:, None] + c) ** 2
    found["inside another"] += int(touching.sum()) - len(x)
    return +found


def survey(seed: int, span: int) -> tuple[Counter[str], Counter[str], list[int]]:
    """The tally, the breaches, and the bodies in each whole 3 × 3 window, round a cell that the seed picks."""
    chart, middle = Chart(Scenario(name="Census", seed=seed)), (seed % 7 * (seed % 500), -(seed % 5) * (seed % 300))
    tally, wrong, counts = Counter[str](), Counter[str](), {}
    for cell in cells_round(middle, span):
        tally["cells"] += 1
        try:
            sector = generate(chart, cell)
        except SectorFaultError as fault:
            wrong[fault.reason] += 1
            continue
        wells = chart.wells_in(cells_round(cell, 1))
        tally += sector.tally
        wrong += breaches(sector_line(chart, sector), wells)
        counts[cell] = len(sector.ships) + len(sector.asteroids)
        for well in chart.layout(cell).wells:
            tally["anchors" if well.anchor else "worlds"] += 1
            wrong["no ring for ORBIT"] += nearest_ring(well, Wells(wells), 0.0, LARGEST_HULL) is None
    windows = [sum(counts.get(each, 0) for each in cells_round(cell, 1)) for cell in cells_round(middle, span - 1)]
    return tally, +wrong, windows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=512)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--span", type=int, default=6, help="cells each way, for each seed")
    args = parser.parse_args()
    tally, wrong, windows = Counter[str](), Counter[str](), []
    with ProcessPoolExecutor() as pool:
        surveys = pool.map(partial(survey, span=args.span), range(args.first, args.first + args.seeds))
        for counted, breached, sizes in tqdm(surveys, total=args.seeds, unit="seed"):
            tally, wrong = tally + counted, wrong + breached
            windows += sizes
    spread = dict(zip(("p1", "median", "p99"), np.percentile(windows or [0], (1, 50, 99)).tolist(), strict=True))
    print(json.dumps({**dict(sorted(tally.items())), "bodies in a window": spread, "faults": wrong}, indent=1))
    raise SystemExit(bool(wrong))


if __name__ == "__main__":
    main()
