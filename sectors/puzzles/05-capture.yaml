name: Capture
about: You are too fast for Earth to keep. Brake near it, where the pull is hard, until the ghosts curl round inside the band.
worlds:
  - {kind: earth, at: [0, 0]}
ships:
  - {name: Cutter, at: [-22, 15], vector: [7, 0], thrust: 2}
goals:
  - orbit: {world: Earth, low: 1, high: 8, laps: 0.75, coast: true}
par: {turns: 12, thrust: 4.5}
solution: [[0, 0], [-1, -1], [0, 0], [-1, 1], [-1, 1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]
