name: The giant
about: Brume's zones come from its diameter and gravity. Dive through the low gate, then spend the climb on stopping.
worlds:
  - {name: Brume, diameter: 24000, gravity: 1.1, look: gas, at: [0, 0]}
ships:
  - {name: Corvette, design: corvette, at: [-40, -14], vector: [4, -2], thrust: 3}
goals:
  - gate: {posts: [[0, -12.5], [0, -17]]}
  - park: {at: [25, 22], within: 3, speed: 2}
par: {turns: 10, thrust: 9}
solution: [[3, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, 0], [0, -3], [0, -1], [0, -2]]
