# The scenario that runs behind the menus.
name: Backdrop
seed: 3
wells:
  - {id: rime, name: Rime, look: ice, at: [0, 0], radius: 1000, mass: 27000}
rings:
  - {well: rime, inner: 1950, outer: 2200, rocks: 130, rock_radius: [4, 22]}
ships:
  - {id: cutter, design: cutter, pilot: ai, at: [-900, 1300], velocity: [-20, -60], heading: 210, order: {verb: orbit, radius: 1520}}
  - {id: hauler, design: hauler, at: [1700, 0], velocity: [0, 126], heading: 90}
