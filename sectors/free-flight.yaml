name: Free Flight
about: Endless space from a seed. Go where you like, mine, and watch for raiders.
seed: 1
streaming: true
raiders: true

ships:
  - {id: me, name: Plumb Line, design: corvette, pilot: player, at: [0, 0], heading: 30}

beats:
  - do:
      - objective: Go where you like
      - hint: Open the map with {map} and click a world to fly there. {faster} speeds up time.
  - id: flown
    when: {delta_v: {at_least: 1500}, holding: true}
    until: mined
    do:
      - objective: Try your hand at mining
      - hint: Click a rock and press {match} to come alongside. Then {beam} lights the beam, if your ship has one.
  - id: mined
    on: scooped
    do:
      - clear: true
  - after: flown
    wait: 90
    do:
      - clear: true
