name: Inspection
about: Learn to fly the cutter, and survey an ice world from orbit.
next: proving-ground
seed: 7

wells:
  - {id: rime, name: Rime, title: icy planetoid, look: ice, at: [0, 0], radius: 1000, mass: 27000}
  - {id: shroud, name: Shroud, title: rocky planetoid, look: rock, at: [7400, 3800], radius: 1200, mass: 20000}

rings:
  - {well: rime, inner: 2600, outer: 2750, rocks: 44, rock_radius: [7, 30]}

ships:
  - {id: cutter, name: Plumb Line, design: cutter, pilot: player, at: [-5600, -1500], heading: 50}

beats:
  - do:
      - objective: Light the drive
      - hint: Hold {burn} to burn. Turn with {left} and {right}. Or hold the right mouse button to point, and add the left to burn.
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
      - hint: Burn toward the dashed circle round Rime at about 100 m/s, then coast. The line is where you will go; red means that it hits.
      - marker: rime
      - say: Good. Mind the rocks in the debris ring. If one is on your line, slide aside with {port} or {starboard}.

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
      - hint: The computer is flying you to a circular orbit, and dodging the debris. Any flight key takes over; {orbit} hands back.

  - id: holding
    after: engaged
    when: {well: rime, autopilot: orbit, holding: true}
    do:
      - objective: Hold ORBIT while the survey runs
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
    when: {autopilot: orbit, holding: false}
    repeat: true
    do:
      - hint: The survey waits while ORBIT is on the move.

  - after: in-reach
    until: surveyed
    when: {distance: {to: rime, at_least: 3400}, autopilot: none}
    repeat: true
    do:
      - hint: You are out of Rime's pull. Press {goto}, and GOTO flies you back into ORBIT.
      - marker: rime

  - after: holding
    until: surveyed
    when: {well: rime, autopilot: none}
    wait: 0.5
    repeat: true
    do:
      - hint: The survey runs only while ORBIT holds round Rime. Press {orbit}.

  - when: {variable: {name: survey, at_least: 40}}
    do:
      - say: First returns are in. The crust is water ice, three hundred metres deep at the least.

  - when: {variable: {name: survey, at_least: 75}}
    do:
      - say: The debris matches the crust. Something hit Rime hard, a long time ago.

  - after: holding
    until: inspected
    when: {well: rime, autopilot: orbit, holding: true}
    repeat: true
    do:
      - hint: You are falling round Rime, and that takes no thrust. Press {inspect} to inspect it.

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
      - hint: Try the wheel to zoom, {faster} to speed up time, or {lower} to orbit lower.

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
