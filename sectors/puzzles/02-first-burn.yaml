name: First burn
about: Drag the counter within its ring, or move it with {arrows}. A burn stays in your vector for good, so an early one does the most.
worlds:
  - {kind: moon, at: [4, -5]}
ships:
  - {name: Cutter, at: [-14, -4], vector: [4, 0], thrust: 2}
goals:
  - gate: {posts: [[9, 5], [11, 1.5]]}
par: {turns: 5, thrust: 2.5}
solution: [[1, 1], [0, 1], [0, 0], [0, 0], [0, 0]]
