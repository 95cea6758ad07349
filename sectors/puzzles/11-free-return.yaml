name: There and back
about: Swing behind the Moon and fall home again. The slower you arrive, the less it costs to turn back.
worlds:
  - {kind: earth, at: [0, 0]}
  - {kind: moon, at: [21, 0]}
ships:
  - {name: Cutter, at: [-9.5, 0], vector: [-2, -6], thrust: 2}
goals:
  - gate: {posts: [[23, 0], [28, 0]]}
  - gate: {posts: [[0, 7], [0, 11]]}
par: {turns: 16, thrust: 4.5}
solution: [[1, -1], [0, 0], [0, 0], [0, 0], [0, 1], [0, 0], [0, 0], [0, 0], [-1, 0], [-1, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0]]
