name: Full stop
about: Nothing slows a ship but its drive. Every inch of speed that you gain must be paid for again to stop.
worlds:
  - {kind: mars, at: [0, -5]}
ships:
  - {name: Hauler, design: hauler, at: [-15, 3], vector: [3, 1], thrust: 2}
goals:
  - park: {at: [11, 4], within: 2, speed: 1}
par: {turns: 9, thrust: 3}
solution: [[0, 0], [0, -1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [-1, 0], [-1, 0]]
