# The home system, with Earth at the origin. Beyond `radius` the sectors are generated.
# A world is a scenario's well whose title is a class of assets/frontier/worlds.yaml. It also has a mass in `kg`, a
# `density`, a `spin` period in s, and the least system `size` that it is part of. `profile`, `sites` and `orbits` are
# optional: the class supplies them, and adds its other kinds of orbit where there is room.
radius: 135000
belt: [38000, 62000]  # m from Earth
places:
  belt: {weight: 1, loose: [50, 80]}
  world: {weight: 1, loose: [12, 24]}
  gap: {weight: 1, loose: [4, 12]}

worlds:
  - id: earth
    name: Earth
    title: terrestrial planet
    look: earth
    at: [0, 0]
    radius: 1500
    mass: 72000
    kg: 5.97e24
    density: 5.51
    spin: 160
    sites: []
    orbits:
      - {name: Low 1, kind: low, radius: 2300}
      - {name: Low 2, kind: low, radius: 2500}
      - {name: ISS, kind: low, radius: 2750, inclined: true}
      - {name: Tiangong, kind: low, radius: 2950, inclined: true}
      - {name: Medium, kind: medium, radius: 3300, antimatter: 0.1}
  - id: moon
    name: Moon
    title: rocky moon
    look: moon
    at: [12500, 3500]
    radius: 800
    mass: 15400
    kg: 7.35e22
    density: 3.34
    spin: 650
    profile: lunar
    sites: [Tranquillity, Shackleton, Copernicus, Imbrium, Tycho, Aristarchus]
  - id: venus
    name: Venus
    title: terrestrial planet
    look: venus
    at: [-21000, -14000]
    radius: 1420
    mass: 62500
    kg: 4.87e24
    density: 5.24
    spin: 5000
    sites: []
  - id: mercury
    name: Mercury
    title: molten planet
    look: rock
    at: [-39000, 2000]
    radius: 950
    mass: 24400
    kg: 3.3e23
    density: 5.43
    spin: 1400
    size: medium
  - id: mars
    name: Mars
    title: terrestrial planet
    look: mars
    at: [22000, -22000]
    radius: 1100
    mass: 32700
    kg: 6.42e23
    density: 3.93
    spin: 112
    sites: [Olympus Mons, Hellas, Utopia, Marineris, Jezero, Elysium, Argyre, Arcadia, Syrtis Major, Gale]
  - id: phobos
    name: Phobos
    title: captured moon
    look: rock
    at: [27400, -20500]
    radius: 330
    mass: 2600
    kg: 1.07e16
    density: 1.88
    spin: 80
  - id: deimos
    name: Deimos
    title: captured moon
    look: rock
    at: [19000, -27500]
    radius: 300
    mass: 2200
    kg: 1.5e15
    density: 1.47
    spin: 120
    size: large
  - id: eros
    name: Eros
    title: stony asteroid
    look: rock
    at: [19000, 24000]
    radius: 380
    mass: 3500
    kg: 6.7e15
    density: 2.67
    spin: 60
  - id: bennu
    name: Bennu
    title: carbon asteroid
    look: rock
    at: [-14000, 22000]
    radius: 300
    mass: 2200
    kg: 7.3e10
    density: 1.19
    spin: 50
    size: large
  - id: ceres
    name: Ceres
    title: icy dwarf
    look: moon
    at: [43000, 4000]
    radius: 700
    mass: 12200
    kg: 9.4e20
    density: 2.16
    spin: 75
    profile: carbon
  - id: vesta
    name: Vesta
    title: stony asteroid
    look: rock
    at: [44000, -24000]
    radius: 520
    mass: 6800
    kg: 2.6e20
    density: 3.46
    spin: 60
    size: medium
  - id: psyche
    name: Psyche
    title: metallic asteroid
    look: rock
    at: [41000, 25000]
    radius: 450
    mass: 5700
    kg: 2.3e19
    density: 4.0
    spin: 50
  - id: pallas
    name: Pallas
    title: carbon asteroid
    look: rock
    at: [23000, -44000]
    radius: 500
    mass: 6000
    kg: 2e20
    density: 2.9
    spin: 80
    size: large
  - id: hygiea
    name: Hygiea
    title: carbon asteroid
    look: rock
    at: [22000, 43000]
    radius: 480
    mass: 5500
    kg: 8.7e19
    density: 2.06
    spin: 110
    size: large
  - id: jupiter
    name: Jupiter
    title: gas giant
    look: gas
    at: [76000, -1000]
    radius: 2200
    mass: 135500
    kg: 1.9e27
    density: 1.33
    spin: 170
  - id: io
    name: Io
    title: rocky moon
    look: lava
    at: [66000, -3500]
    radius: 620
    mass: 10400
    kg: 8.9e22
    density: 3.53
    spin: 420
    profile: scorched
  - id: europa
    name: Europa
    title: icy moon
    look: ice
    at: [73500, 10800]
    radius: 600
    mass: 9400
    kg: 4.8e22
    density: 3.01
    spin: 500
  - id: ganymede
    name: Ganymede
    title: icy moon
    look: moon
    at: [86500, 3500]
    radius: 760
    mass: 14400
    kg: 1.48e23
    density: 1.94
    spin: 700
    size: medium
  - id: callisto
    name: Callisto
    title: icy moon
    look: rock
    at: [80000, -14000]
    radius: 720
    mass: 12400
    kg: 1.08e23
    density: 1.83
    spin: 900
    size: large
  - id: halley
    name: Halley
    title: comet
    look: comet
    at: [58000, -42000]
    radius: 340
    mass: 2700
    kg: 2.2e14
    density: 0.6
    spin: 110
  - id: encke
    name: Encke
    title: comet
    look: comet
    at: [-3000, -42000]
    radius: 310
    mass: 2200
    kg: 9e13
    density: 0.5
    spin: 70
    size: large
  - id: saturn
    name: Saturn
    title: gas giant
    look: gas
    at: [79000, 42000]
    radius: 2000
    mass: 100000
    dust: [2300, 2900]
    kg: 5.68e26
    density: 0.69
    spin: 175
    size: medium
  - id: titan
    name: Titan
    title: icy moon
    look: venus
    at: [68000, 44500]
    radius: 750
    mass: 14100
    kg: 1.35e23
    density: 1.88
    spin: 800
    size: medium
    profile: carbon
  - id: enceladus
    name: Enceladus
    title: icy moon
    look: ice
    at: [86500, 35000]
    radius: 480
    mass: 5800
    kg: 1.1e20
    density: 1.61
    spin: 400
    size: large
  - id: chiron
    name: Chiron
    title: centaur
    look: comet
    at: [98000, -24000]
    radius: 440
    mass: 4500
    kg: 4e18
    density: 1.1
    spin: 60
  - id: pluto
    name: Pluto
    title: icy dwarf
    look: tholin
    at: [117000, 2000]
    radius: 820
    mass: 16800
    kg: 1.3e22
    density: 1.85
    spin: 600
    kuiper: true
  - id: charon
    name: Charon
    title: icy moon
    look: moon
    at: [122500, 4500]
    radius: 500
    mass: 6000
    kg: 1.6e21
    density: 1.7
    spin: 600
    size: medium
    kuiper: true
  - id: eris
    name: Eris
    title: icy dwarf
    look: ice
    at: [118000, -24000]
    radius: 800
    mass: 17300
    kg: 1.65e22
    density: 2.43
    spin: 85
    kuiper: true
  - id: haumea
    name: Haumea
    title: rocky dwarf
    look: ice
    at: [116000, 24000]
    radius: 700
    mass: 12700
    kg: 4e21
    density: 2.6
    spin: 70
    size: medium
    kuiper: true
  - id: makemake
    name: Makemake
    title: icy dwarf
    look: tholin
    at: [103000, -58000]
    radius: 680
    mass: 11600
    kg: 3.1e21
    density: 1.9
    spin: 200
    size: large
    kuiper: true
