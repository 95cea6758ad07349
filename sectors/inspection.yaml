name: Inspection
about: Learn to fly the cutter, and survey an ice world from orbit.
seed: 7

wells:
  - {id: rime, name: Rime, title: icy planetoid, look: ice, at: [0, 0], radius: 1000, mass: 27000}
  - {id: shroud, name: Shroud, title: rocky planetoid, look: rock, at: [7400, 3800], radius: 1200, mass: 20000}

rings:
  - {well: rime, inner: 2600, outer: 2750, rocks: 60, rock_radius: [7, 30]}

ships:
  - {id: cutter, name: Plumb Line, design: cutter, pilot: player, at: [-5600, -1500], heading: 50}

beats:
  - do:
      - objective: Light the drive
      - hint: Hold {burn} to burn. Turn with {left} and {right}, or hold the right mouse button to point.
      - marker: rime
      - say: Survey office to Plumb Line. That ice world is Rime, and we need it measured. First, a flight check.

  # A pilot who flies straight to Rime skips the flight check.
  - id: burned
    until: in-reach
    when: {speed: {at_least: 60}}
    do:
      - objective: Come to a stop
      - hint: Nothing slows you out here. Let go of {burn} and press {stop}, and STOP turns the ship and brakes.

  - after: burned
    until: in-reach
    when: {speed: {below: 2}}
    do:
      - objective: Fly into Rime's pull
      - hint: Point at Rime and burn to about 150 m/s, then coast. The bright line is where you will go.
      - marker: rime
      - say: Good. Pass beside Rime rather than at it, and mind the rocks in the ring.

  - id: in-reach
    when: {well: rime}
    do:
      - objective: Engage ORBIT
      - hint: Rime is pulling you now. Let go of the controls and press {orbit}.
      - marker: rime

  - id: engaged
    after: in-reach
    when: {well: rime, autopilot: orbit}
    do:
      - objective: Let ORBIT settle
      - hint: The computer is flying to the ring. Any flight key takes over; {orbit} hands back.

  - id: holding
    after: engaged
    when: {well: rime, autopilot: orbit, holding: true}
    do:
      - objective: Hold ORBIT while the survey runs
      - hint: The drive is off, and you are falling round Rime. Press {inspect} to inspect it.
      - meter: {variable: survey, label: Survey}
      - say: That is a clean orbit. Scanners are running.

  - after: holding
    until: surveyed
    when: {well: rime, autopilot: orbit, holding: true}
    repeat: true
    do:
      - add_per_second: {variable: survey, value: 4}

  - after: holding
    until: surveyed
    when: {autopilot: none}
    wait: 0.5
    repeat: true
    do:
      - hint: The survey runs only while ORBIT holds round Rime. Press {orbit}.

  - id: inspected
    on: inspected
    of: rime
    do:
      - set: {variable: inspected, value: 1}

  - after: inspected
    until: surveyed
    when: {well: rime, autopilot: orbit, holding: true}
    repeat: true
    do:
      - hint: Try {lower} and {raise} to move the ring, the wheel to zoom, or {faster} to speed up time.

  - id: surveyed
    when: {variable: {name: survey, at_least: 100}}
    do:
      - objective: Inspect Rime
      - hint: The survey is in. Click Rime and press {inspect} to read it.
      - marker: rime

  - when: {well: shroud}
    do:
      - say: That one is Shroud. We want the ice world, Rime.

  - id: done
    after: surveyed
    when: {variable: {name: inspected, at_least: 1}}
    do:
      - objective: Survey complete

  - after: done
    wait: 3
    do:
      - win: "Rime is surveyed: a kilometre of old, clean ice. The survey office sends its thanks."
