# A Skirmish arena. Each side forms up at its beacon.
name: Rime
about: "An ice world and its ring: cover in the middle, rocks on the way."
wells:
  - {id: rime, name: Rime, title: icy planetoid, look: ice, at: [0, 0], radius: 1000, mass: 27000}
rings:
  - {well: rime, inner: 2600, outer: 2750, rocks: 60, rock_radius: [7, 30]}
beacons:
  - {id: ours, at: [-4600, 0]}
  - {id: theirs, at: [4600, 0]}
