# An authored sector takes the place of its cell under every seed. Places are from the middle of the cell.
name: Rime survey area
cell: [-2, 1]
wells:
  - {id: rime, name: Rime, title: icy planetoid, look: ice, at: [-3000, -1500], radius: 1000, mass: 27000}
  - {id: shroud, name: Shroud, title: rocky planetoid, look: rock, at: [4400, 2300], radius: 1200, mass: 20000}
rings:
  - {well: rime, inner: 2600, outer: 2750, rocks: 60, rock_radius: [7, 30]}
ships:
  - {id: tender, name: Survey tender, design: hauler, at: [4400, 4300]}
asteroids:
  - {id: sample, at: [4480, 4300], radius: 9, escorts: tender}
