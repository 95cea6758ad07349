name: Earth to Moon
about: Leave your orbit, cross the gap, and arrive slowly enough for the Moon's one weak zone to hold you.
worlds:
  - {kind: earth, at: [0, 0]}
  - {kind: moon, at: [29, 5]}
ships:
  - {name: Cutter, at: [-9.5, 0], vector: [-2, -6], thrust: 2}
goals:
  - orbit: {world: Moon, high: 2, laps: 0.5}
par: {turns: 12, thrust: 6}
solution: [[0, 0], [0, 0], [1, -1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [-1, -1], [0, -2], [0, -1]]
