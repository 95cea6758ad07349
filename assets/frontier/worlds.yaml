# Classes of world, and what their sites yield. Pairs are [least, most]; a generated world draws within them.

# Monthly yields before the steps of the formula in docs/frontier.md.
profiles:
  lunar:
    modify_by_size: false
    water: {mean: 0.8, min: 0, jump: 0.15, width: 1.0}
    volatiles: {mean: 0.4, min: 0, jump: 0.1, width: 0.6}
    metals: {mean: 2.4, min: 1.2, jump: 0.15, width: 1.4}
    nobles: {mean: 0.5, min: 0.1, jump: 0.1, width: 0.4}
    fissiles: {mean: 0.1, min: 0, jump: 0.1, width: 0.2}
  martian:
    modify_by_size: false
    water: {mean: 4, min: 1, jump: 0.25, width: 2.4}
    volatiles: {mean: 3.4, min: 1, jump: 0.25, width: 2}
    metals: {mean: 5, min: 2, jump: 0.25, width: 2.6}
    nobles: {mean: 1.2, min: 0.3, jump: 0.2, width: 0.8}
    fissiles: {mean: 0.45, min: 0, jump: 0.2, width: 0.5}
  scorched:
    modify_by_size: false
    water: {mean: 0.2, min: 0, jump: 0.1, width: 0.6}
    volatiles: {mean: 0.8, min: 0, jump: 0.2, width: 1}
    metals: {mean: 6.5, min: 3, jump: 0.25, width: 3}
    nobles: {mean: 2.2, min: 0.6, jump: 0.25, width: 1.2}
    fissiles: {mean: 1.1, min: 0.2, jump: 0.25, width: 0.8}
  stony:
    modify_by_size: true
    water: {mean: 0.6, min: 0, jump: 0.2, width: 1}
    volatiles: {mean: 1, min: 0, jump: 0.2, width: 1}
    metals: {mean: 5, min: 2, jump: 0.25, width: 2.4}
    nobles: {mean: 1.5, min: 0.3, jump: 0.25, width: 1}
    fissiles: {mean: 0.6, min: 0, jump: 0.25, width: 0.6}
  metallic:
    modify_by_size: true
    volatiles: {mean: 0.2, min: 0, jump: 0.1, width: 0.4}
    metals: {mean: 9, min: 5, jump: 0.3, width: 3}
    nobles: {mean: 3.4, min: 1.2, jump: 0.3, width: 1.4}
    fissiles: {mean: 0.7, min: 0, jump: 0.3, width: 0.7}
  carbon:
    modify_by_size: true
    water: {mean: 4, min: 1, jump: 0.25, width: 2.2}
    volatiles: {mean: 5, min: 2, jump: 0.25, width: 2.4}
    metals: {mean: 2.4, min: 0.8, jump: 0.2, width: 1.4}
    nobles: {mean: 0.6, min: 0, jump: 0.2, width: 0.6}
    fissiles: {mean: 0.3, min: 0, jump: 0.2, width: 0.4}
  icy:
    modify_by_size: true
    water: {mean: 6.5, min: 3, jump: 0.3, width: 2.6}
    volatiles: {mean: 4, min: 1, jump: 0.3, width: 2.2}
    metals: {mean: 2.6, min: 0.6, jump: 0.25, width: 1.8}
    nobles: {mean: 0.7, min: 0, jump: 0.25, width: 0.7}
    fissiles: {mean: 0.5, min: 0, jump: 0.3, width: 0.6}
  cometary:
    modify_by_size: true
    water: {mean: 10, min: 5, jump: 0.3, width: 3.4}
    volatiles: {mean: 9, min: 4, jump: 0.3, width: 3}
    metals: {mean: 0.8, min: 0, jump: 0.2, width: 1}
    nobles: {mean: 0.1, min: 0, jump: 0.1, width: 0.3}
    fissiles: {mean: 0.1, min: 0, jump: 0.2, width: 0.3}

richer_every: 100000  # m from Earth that add the whole profile again
richest: 3            # times the profile, at most
site_every: 130       # m of radius to each site, on average
features: [Basin, Ridge, Plain, Crater, Rift, Shelf, Mesa, Scarp, Hollow, Heights]
lagrange: {planet: [L1, L2], planetary moon: [L4, L5]}

# The key is the title. `density` is in g/cm³ and `spin` in s. `orbits` are laid out in this order, where there is room.
# `tier` is the highest hab, `cap` the stations to an orbit, and `antimatter` what a collector gathers in a month.
classes:
  terrestrial planet:
    {category: planet, profile: martian, kg: [3e23, 7e24], density: [3.9, 5.6], spin: [110, 200], tier: 3,
     orbits: [low, high, synchronous, inclined, medium, extreme, intermediate], antimatter: {medium: 0.1}}
  molten planet:
    {category: planet, profile: scorched, kg: [2e23, 5e24], density: [4.8, 6], spin: [300, 900], tier: 3,
     orbits: [low, high, inclined, medium, extreme]}
  ice planet:
    {category: planet, profile: icy, kg: [1e23, 2e24], density: [1.8, 3], spin: [110, 200], tier: 3,
     orbits: [low, high, synchronous, inclined, medium]}
  gas giant:
    {category: planet, profile: icy, kg: [9e25, 2e27], density: [0.7, 1.6], spin: [130, 190], tier: 3, solid: false,
     orbits: [low, high, synchronous, inclined, medium, intermediate, extreme], antimatter: {low: 0.6, medium: 0.4}}
  icy dwarf:
    {category: dwarf planet, profile: icy, kg: [5e20, 2e22], density: [1.6, 2.6], spin: [90, 200], tier: 3, cap: 4,
     orbits: [low, high, synchronous]}
  rocky dwarf:
    {category: dwarf planet, profile: stony, kg: [5e20, 2e22], density: [2.2, 3.6], spin: [90, 200], tier: 3, cap: 4,
     orbits: [low, high, synchronous]}
  rocky moon:
    {category: planetary moon, profile: stony, kg: [1e22, 1e23], density: [3, 3.6], spin: [400, 900], tier: 3,
     orbits: [low, high, inclined]}
  icy moon:
    {category: planetary moon, profile: icy, kg: [1e21, 1.5e23], density: [1.5, 3], spin: [400, 900], tier: 3,
     orbits: [low, high, inclined]}
  captured moon:
    {category: asteroidal moon, profile: carbon, kg: [1e15, 9e16], density: [1.1, 2], spin: [60, 200], tier: 1, cap: 4,
     orbits: [parking]}
  stony asteroid:
    {category: asteroid, profile: stony, kg: [1e16, 3e20], density: [2, 3.5], spin: [40, 120], tier: 2, cap: 1,
     orbits: [parking]}
  metallic asteroid:
    {category: asteroid, profile: metallic, kg: [1e16, 3e19], density: [3.8, 7], spin: [40, 120], tier: 2, cap: 1,
     orbits: [parking]}
  carbon asteroid:
    {category: asteroid, profile: carbon, kg: [1e15, 1e20], density: [1.1, 2.2], spin: [40, 120], tier: 2, cap: 1,
     orbits: [parking]}
  centaur:
    {category: asteroid, profile: cometary, kg: [1e17, 1e19], density: [0.9, 1.5], spin: [40, 120], tier: 2, cap: 1,
     orbits: [parking]}
  comet:
    {category: comet, profile: cometary, kg: [1e13, 1e15], density: [0.4, 0.8], spin: [40, 120], tier: 1,
     orbits: [parking]}

# A generated world takes the first class that fits its look, whether it is a moon, and its radius or more.
generated:
  - {title: icy moon, moon: true, looks: [ice], radius: 440}
  - {title: rocky moon, moon: true, radius: 440}
  - {title: captured moon, moon: true}
  - {title: gas giant, looks: [gas]}
  - {title: centaur, looks: [comet], radius: 540}
  - {title: comet, looks: [comet]}
  - {title: ice planet, looks: [ice], radius: 1300}
  - {title: icy dwarf, looks: [ice]}
  - {title: molten planet, looks: [lava], radius: 1100}
  - {title: metallic asteroid, looks: [lava]}
  - {title: terrestrial planet, looks: [ocean]}
  - {title: terrestrial planet, radius: 1300}
  - {title: rocky dwarf, radius: 1000}
  - {title: stony asteroid, radius: 850}
  - {title: carbon asteroid}
