name: Slingshot
about: Your drive is slow to turn a ship this fast, and Earth does it for nothing. Aim closer, and let the flyby swing you round.
worlds:
  - {kind: earth, at: [0, 0]}
ships:
  - {name: Cutter, at: [-30, 17], vector: [6, 0], thrust: 1}
goals:
  - gate: {posts: [[4, -19], [11, -17]]}
par: {turns: 9, thrust: 2}
solution: [[0, -1], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [-1, 0], [0, 0], [0, 0]]
