name: Gate race
about: Three gates, in order. Speed saves turns and widens corners. Mars will take the first corner for you, if you skim it.
worlds:
  - {kind: mars, at: [-8, 0]}
  - {kind: moon, at: [10, 2]}
ships:
  - {name: Fighter, design: fighter, at: [-22, 3], vector: [3, 1], thrust: 3}
goals:
  - gate: {posts: [[-8, 4.5], [-8, 8.5]]}
  - gate: {posts: [[3, -5], [6, -1]]}
  - gate: {posts: [[17, -3], [21, -6]]}
par: {turns: 7, thrust: 5}
solution: [[1, 0], [1, 0], [0, 0], [0, 0], [1, -1], [1, 1], [0, 0]]
