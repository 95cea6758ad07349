name: Hold an orbit
about: This orbit is decaying. Find the speed at which you fall round Earth and keep missing it.
worlds:
  - {kind: earth, at: [0, 0]}
ships:
  - {name: Cutter, at: [0, 9.5], vector: [4, 1], thrust: 2}
goals:
  - orbit: {world: Earth, low: 2, high: 4, laps: 1}
par: {turns: 10, thrust: 2.5}
solution: [[1, 1], [1, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]
