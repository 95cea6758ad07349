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
mooring:
  gate: 70              # m between hull and surface from which LAND comes straight down
  pace: 11              # m/s at most on the last stretch of LAND and DOCK: less than a bump
  station_thrust: 4     # m/s² with which a station returns to its slot
tether:
  reach: 120            # m between hulls within which it can be fixed
  slip: 15              # m/s between the two, at most, when it is
  shortest: 14          # m between hulls that the winch stops at
  least_drive: 1.5      # m/s² that the pair must make for the autopilot to tow
sensors:
  lit_range: 14000      # m at which a ship is seen with its drive or guns going
  dark_range: 2500      # m at which a coasting hull is
  afterglow: 3          # s that it still shows as lit
fragments:
  most: 160             # chunks, ore and wreckage at once; the oldest go first
  parting_speed: 3      # m/s at which pieces come apart
  smallest_chunk: 7     # m² of outline: anything less is spoil
  crack_share: 0.62     # a rock carved down to this share of its outline cracks in two
mining:
  nugget: 150           # kg of ore
  nugget_area: 14       # m² that the beam cuts away for each
  nugget_speed: 14      # m/s, back along the beam
  scoop_range: 65       # m from the hull
  scoop_speed: 45       # m/s: anything faster goes by
raids:
  gap: [150, 260]       # s between raids in Free Flight
  distance: 15000       # m at which raiders come in: beyond any sensor
  leash: 45000          # m at which they give up
  designs: [fighter, fighter, corvette]
