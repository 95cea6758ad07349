name: Climb out
about: Earth pulls four times as hard as you can push. Do not fight it. Burn along your path, and the far side of the orbit rises.
worlds:
  - {kind: earth, at: [0, 0]}
ships:
  - {name: Hauler, design: hauler, at: [0, -9.5], vector: [6, -2], thrust: 1}
goals:
  - gate: {posts: [[-24, 4], [-21, 12]]}
par: {turns: 7, thrust: 4}
solution: [[-1, 0], [0, 1], [0, 1], [-1, 0], [0, 0], [0, 0], [0, 0]]
