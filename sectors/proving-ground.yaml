name: Proving Ground
about: Try the flight computer. GOTO, MATCH, a planned burn and time warp.
next: free-flight
seed: 11

wells:
  - {id: ochre, name: Ochre, title: desert world, look: desert, at: [0, 0], radius: 1300, mass: 48000}
  - {id: fathom, name: Fathom, title: ocean world, look: ocean, at: [17000, 5000], radius: 1500, mass: 64000}
  - {id: bob, name: Bob, title: moon, look: rock, at: [22400, 7600], radius: 420, mass: 5200}

rings:
  - {well: ochre, inner: 3420, outer: 3660, rocks: 110, rock_radius: [4, 24]}

beacons:
  - {id: Start line, at: [-5600, -2200]}

ships:
  - {id: cutter, name: Plumb Line, design: cutter, pilot: player, at: [-7800, 300], heading: 10}
  - {id: tender, name: Patience, design: hauler, at: [17000, 7700], velocity: [-153.96, 0], heading: 180}

beats:
  - do:
      - objective: GOTO the beacon
      - hint: Click the beacon, or press {target} to select it. Then press {goto}.
      - marker: Start line
      - protect: tender

  - id: lined-up
    on: arrived
    of: Start line
    until: matched
    do:
      - objective: MATCH the hauler at Fathom
      - hint: Select Patience with {target} and press {match}. The computer steers round Ochre. {faster} speeds up time.
      - marker: tender

  - id: matched
    on: arrived
    of: tender
    do:
      - objective: Plan a burn
      - hint: >-
          Pause with {pause} and press {node}. Drag the prograde handle until the violet path rises
          past r 3,500 m, then press {fly_node} and resume.

  - id: burned
    after: matched
    when: {autopilot: burn}
    do:
      - objective: Coast to 3,500 m from Fathom's centre
      - hint: Warp with {faster}; it drops out for the burn. If you fall short, plan another.

  - id: high
    after: burned
    when: {distance: {to: fathom, at_least: 3500}}
    do:
      - objective: GOTO the moon
      - hint: Select Bob and press {goto}. A GOTO to a world ends in ORBIT.
      - marker: bob

  - after: high
    when: {well: bob, autopilot: orbit, holding: true}
    wait: 2
    do:
      - win: The flight computer is signed off. It flies with the same thrusters as you do.
