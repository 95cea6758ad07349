impact:
  bump_speed: 12        # m/s of closing speed that a ship takes unharmed
  wreck_speed: 70       # m/s that wrecks it outright; damage grows as the square in between
  wreck_integrity: 0.35 # a ship battered below this share of its health breaks up
  spread: 7             # m over which damage falls to a third, away from the point of contact
  bounce: 0.25          # share of the closing speed that comes back
  friction: 0.25        # low, so that a graze slides instead of tumbling the ship
rocks:
  density: 1500         # kg/m³, a loose pile of rubble
  rim_speed: 2.5        # m/s at most at the rim, so that big rocks tumble slowly
autopilot:
  stand_off: 50         # m between hulls where GOTO and MATCH stop
  body_margin: 12       # m kept clear of rocks and ships
  world_margin: 30      # m kept clear of a world's surface
  ring_step: 100        # m that one key press moves the ORBIT ring
