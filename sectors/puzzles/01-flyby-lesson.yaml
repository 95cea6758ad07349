name: "Lesson: a flyby"
about: Watch gravity bend a course, one part of a turn at a time. This ship has no drive.
notes:
  - An inch (1") is 1,000 km. Your ship is 3" above Earth, moving 8" a turn. The round counter marks where that would take it. Press {step} to see each part of the turn.
  - Gravity moved the counter 4" down, so the vector is now (8, −4). The move just made is always the next vector. Step on, or press {turn} to play a whole turn.
  - Higher up, the zone is weaker and the course bends less. The ghosts show where the next turns will end.
  - One more turn takes you through the gate. {undo} takes a turn back, at any time.
worlds:
  - {kind: earth, at: [0, 0]}
ships:
  - {name: Drifter, at: [0, 9.5], vector: [8, 0]}
goals:
  - gate: {posts: [[13, -10], [20, -10]]}
par: {turns: 4, thrust: 0}
solution: [[0, 0], [0, 0], [0, 0], [0, 0]]
