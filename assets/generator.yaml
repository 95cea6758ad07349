# What the sector generator makes. Pairs are [least, most]; each sector draws within them.

# `pull` is the surface pull in m/s², which with the mass sets the radius. Below 9.7 a world has no ORBIT band.
worlds:
  ice: {titles: [icy planetoid, frozen world], mass: [14000, 60000], pull: [19, 30]}
  rock: {titles: [rocky planetoid, cratered world], mass: [12000, 55000], pull: [20, 32]}
  desert: {titles: [desert world, dune world], mass: [25000, 80000], pull: [21, 31]}
  ocean: {titles: [ocean world], mass: [35000, 95000], pull: [22, 31]}
  lava: {titles: [lava world, molten planetoid], mass: [18000, 70000], pull: [25, 34]}
  gas: {titles: [gas giant], mass: [105000, 150000], pull: [22, 29]}
  comet: {titles: [comet], mass: [4000, 8000], pull: [19, 28]}

moons:
  looks: [rock, ice, lava]
  mass: [4000, 7500]
  pull: [24, 33]
  distance: [0.98, 1.12]  # in the planet's reaches, so that the two reaches always overlap

anchor_mass: [9000, 45000]
rock_radius: [4, 34]
ring_spacing: [110, 190]  # m of a ring's length to each solid rock: sparse enough to fly through
belt_width: [700, 1500]
wreck_designs: [hauler, hauler, warship, cutter]
escort_designs: [fighter]

# `loose` rocks lie anywhere in the cell, and `halo` rocks anywhere in the main well's reach.
places:
  lone world: {weight: 4, looks: [ice, rock, desert, ocean, lava, comet], loose: [60, 130], halo: [8, 24]}
  ringed world: {weight: 4, looks: [ice, desert, ocean, gas, lava], ring: true, loose: [70, 140]}
  world with moons: {weight: 3, looks: [gas, ocean, desert, rock], moons: [1, 3], loose: [60, 130], halo: [30, 60]}
  belt: {weight: 3, belt: [340, 480], loose: [20, 50]}
  comet in a belt: {weight: 1, looks: [comet], belt: [280, 400], loose: [20, 40]}
  anchor: {weight: 1.5, anchor: true, ring: true, loose: [50, 100], halo: [10, 20]}
  wreck field: {weight: 2, wrecks: [2, 4], loose: [120, 220]}
  graveyard orbit: {weight: 1, looks: [rock, ice, lava], moons: [1, 1], wrecks: [2, 3], loose: [70, 130]}
  quiet gap: {weight: 2.5, loose: [10, 40]}

home: ringed world  # in cell (0, 0), where Free Flight starts

names:
  first: [Al, Bar, Cal, Dun, Es, Fen, Gal, Har, Il, Jun, Kes, Lor, Mar, Nim, Or, Pel, Quil, Ros, Sal, Tam, Ul, Ver, Wyn, Yar, Zen]
  middle: ["", "", "", a, e, i, o, ar, en, is]
  last: [da, dor, ga, ith, ka, lin, lo, mere, na, ris, sa, ta, thos, um, va, wick]
  wrecks: [Long Odds, Second Wind, Fair Copy, Slow Answer, Small Mercy, Last Word, Idle Hands, Dry Spell, Late Harvest, Thin Ice]
