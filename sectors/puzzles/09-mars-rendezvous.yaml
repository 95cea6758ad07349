name: Mars rendezvous
about: Tern is in orbit and cannot wait. Being in the same place is not enough. Match her vector too. Her ghosts are numbered like yours.
worlds:
  - {kind: mars, at: [0, 0]}
ships:
  - {name: Cutter, at: [-20, 9], vector: [4, 0], thrust: 2}
  - {name: Tern, design: hauler, at: [0, -5.5], vector: [-3.2, -1]}
goals:
  - meet: {ship: Tern, within: 1.5, speed: 1.5}
par: {turns: 6, thrust: 2}
solution: [[0, -1], [0, 0], [0, 1], [0, 0], [0, 0], [0, 0]]
