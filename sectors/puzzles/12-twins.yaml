name: The twins
about: Only the strongest zone pulls, and the nearer surface breaks a tie. Let one world hand you to the other, in a figure of eight.
worlds:
  - {name: Castor, diameter: 8000, gravity: 0.8, look: ice, at: [-10, 0]}
  - {name: Pollux, diameter: 8000, gravity: 0.8, look: desert, at: [10, 0]}
ships:
  - {name: Cutter, at: [-10, -7], vector: [4, -1], thrust: 2}
goals:
  - gate: {posts: [[10, 4.5], [10, 10]]}
  - gate: {posts: [[10, -4.5], [10, -10]]}
  - gate: {posts: [[-10, 4.5], [-10, 10]]}
par: {turns: 12, thrust: 6.5}
solution: [[1, 1], [1, 0], [0, 0], [0, 0], [-2, 0], [0, 0], [0, 0], [0, 0], [-2, 0], [0, 0], [0, 0], [0, 0]]
