"""`wellward zones`: a custom world's gravity zones, for the plotting table or a real one."""

import json
import math

from game.content.boards import KM_PER_INCH, authored_worlds
from game.plotting.zones import BANDS, zone_table


def print_zones(diameter: float, gravity: float, as_json: bool) -> None:
    zones = zone_table(diameter, gravity)
    if as_json:
        print(json.dumps(zones))
        return
    print(f'A world of {diameter:,.10g} km ({diameter / KM_PER_INCH:,.4g}" on the table) and {gravity:g} g')
    print("from the surface  thrust")
    for (inner, outer), thrust in zip(BANDS, zones, strict=True):
        print(f'{inner:>7}" to {outer:>3}"  {thrust:>6}')
    for world in authored_worlds().values():
        if math.isclose(world.diameter, diameter, rel_tol=0.02) and world.zones != tuple(filter(None, zones)):
            print(f"{world.name} itself keeps a row of its own: {', '.join(map(str, world.zones))}, then 0")
