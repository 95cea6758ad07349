"""What a body can be. Plain numbers, since numpy compares with an enum several times as slowly."""

FREE, ASTEROID, SHIP, WRECKAGE, TORPEDO, PROBE, ORE, ROUND = range(8)
SMALL = TORPEDO  # from here on they are too small to be cover, or to be worth dodging
NAMES = "free", "asteroid", "ship", "wreckage", "torpedo", "probe", "ore", "round"
