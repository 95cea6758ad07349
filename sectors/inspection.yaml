name: Inspection
about: Learn to fly the cutter, and survey an ice world from orbit.
next: falling
seed: 7

wells:
  - {id: rime, name: Rime, title: icy planetoid, look: ice, at: [0, 0], radius: 1000, mass: 27000}
  - {id: shroud, name: Shroud, title: rocky planetoid, look: rock, at: [7400, 3800], radius: 1200, mass: 20000}

rings:
  - {well: rime, inner: 2600, outer: 2750, rocks: 44, rock_radius: [7, 30]}

ships:
  - {id: cutter, name: Plumb Line, design: cutter, pilot: player, at: [-5600, -1500], heading: 50}
  # Shroud hides it from every place between the start and Rime.
  - {id: upright, name: Upright, design: flagship, pilot: ai, faction: company, at: [8734, 4485], heading: 27,
     order: {verb: goto, at: [8734, 4485]}}

groups:
  - id: marker
    ships: # it sees for the cutter, so the warship's entrance shows from either side of Rime
      - {id: buoy, name: Survey marker, design: buoy, pilot: ai, faction: survey, at: [2200, 3200], order: {verb: goto, at: [2200, 3200]}}
  - id: craters
    beacons: [{id: Square craters, at: [715, -715]}]
  - id: ghost
    beacons: [{id: "Upright, last seen", at: [3300, 2600]}]
  - id: cover
    beacons: [{id: Rime's shadow, at: [-1400, -1100]}]
  - id: way-out
    beacons: [{id: The way home, at: [-5600, -18300]}]

areas:
  - {id: rime, around: rime, radius: 2900}
  - {id: low, name: camera range, around: rime, inner: 1020, radius: 1380, aim: pass}
  - {id: high, name: radio range, around: rime, inner: 2080, radius: 2560}
  - {id: craters, name: camera range, at: [840, -840], radius: 270, aim: pass}
  - {id: opposite, at: [-1700, 1700], radius: 1000}
  - {id: stand-off, at: [800, 500], radius: 3200}
  - {id: both-worlds, at: [2900, 1300], radius: 4100}
  - {id: shadow, at: [-1400, -1100], radius: 520}
  - {id: lee, name: out of his sight, around: rime, inner: 1000, radius: 2500, hidden_from: upright}

objectives:
  - id: burn
    text: Light the drive
    marker: rime
    hints:
      - text: Hold {burn} to burn. The cyan line shows where you will go.
  - id: turn
    text: Come to a stop
    marker: rime
    hints:
      - {when: {autopilot: stop}, text: STOP turns the ship round and brakes. Any flight key takes over from it.}
      - text: Nothing slows you out here. Let go of {burn} and press {stop}.
  - id: approach
    text: Fly into Rime's pull
    tip: Keep to about 100 m/s, and press {orbit} once you are inside the wide dashed circle. Or let {goto} do all of it.
    marker: rime
    hints:
      - when: {speed: {at_least: 220}, autopilot: none}
        text: That is fast. Press {stop} and start again, or press {goto} and the computer flies you there.
      - when: {speed: {at_least: 50}, autopilot: none}
        text: Coast into the wide dashed circle, and be ready to press {orbit} there. A red line is fine until then. {port} and {starboard} slide you clear of rocks.
      - text: Turn toward Rime ({left} {right}, or the right mouse button), and burn to about 100 m/s.
  - id: orbit
    text: Engage ORBIT
    tip: Press {orbit} as soon as the flight panel names Rime as your well, and then touch nothing.
    marker: rime
    hints:
      - when: {autopilot: orbit}
        text: The computer is dodging the debris and flying you to a circle. Hands off.
      - {when: {autopilot: goto}, text: A GOTO to a world ends in ORBIT. Hands off.}
      - {when: {well: rime}, text: "Rime is pulling you now. Let go of the controls and press {orbit}."}
      - text: You are out of Rime's pull. Press {goto}, and GOTO flies you back.
  - id: survey
    text: Hold ORBIT while the survey runs
    marker: rime
    meters: [{variable: survey, label: Survey}]
    hints:
      - when: {unless: {well: rime}}
        text: You are out of Rime's pull. Press {goto}, and GOTO flies you back into ORBIT.
      - when: {unless: {autopilot: orbit}}
        text: The survey runs only while ORBIT holds round Rime. Press {orbit}.
      - {when: {holding: false}, text: The survey waits while ORBIT is on the move.}
      - when: {variable: {name: survey, below: 45}}
        text: You are falling round Rime, and that takes no thrust. {zoom_in} and {zoom_out} zoom, as does the wheel.
      - when: {unless: {done: inspect}}
        text: You are falling round Rime, and that takes no thrust. Press {inspect} to inspect it.
      - text: "{faster} speeds time up, and {slower} slows it again."
  - id: inspect
    text: Inspect Rime
    marker: rime
    hints:
      - text: The survey is in. With Rime selected, press {inspect}.
  - id: dip
    text: Fall low over Rime, and miss it
    tip: Brake a little at a time, and stop while the line is still cyan. If it turns red, {orbit} saves you.
    marker: rime
    view: rime
    area: low
    hints:
      - when: {unless: {orbit: {well: rime}}}
        text: That is no longer an orbit. Press {orbit}, or {goto} if you are out of Rime's pull, and try again.
      - when: {autopilot: none, unless: {orbit: {well: rime, above: 1360}}}
        text: That will do. Hands off, and fall. {faster} speeds time up.
      - when: {autopilot: none}
        text: Nose backward? Hold {fine} and brake with {burn}, a little at a time, until the far side of the line dips inside the amber circle and turns it green.
      - text: ORBIT will not go so low, so this is by hand. Hold {retro} until the nose points backward.
  - id: climb
    text: Climb, and send the pictures
    tip: Press {orbit} as soon as the pictures are taken.
    marker: rime
    view: rime
    area: high
    hints:
      - {when: {unless: {well: rime}}, text: "You are out of Rime's pull. Press {goto}."}
      - when: {autopilot: orbit}
        text: "{raise} moves the ORBIT ring out and {lower} moves it in. Put it between the amber circles, and let the ship climb to it."
      - text: The pictures are taken. Press {orbit}.
  - id: craters
    text: Fall past the square craters
    tip: Brake on the side away from the craters, and stop while the line is still cyan. If it turns red, {orbit} saves you.
    marker: Square craters
    view: rime
    area: craters
    hints:
      - when: {unless: {orbit: {well: rime}}}
        marker: rime
        text: That is no longer an orbit. Press {orbit}, or {goto} if you are out of Rime's pull, and try again.
      - when: {autopilot: none, unless: {orbit: {well: rime, above: 1400}}}
        text: If the circle has turned green, coast, with {faster} to hurry. If it is still amber, nudge the line into it, or ORBIT and try again.
      - when: {inside: opposite}
        text: You are opposite the craters, which is the place to brake. {retro} to face backward, then {fine} and {burn}.
      - text: Braking lowers the opposite side of an orbit. So where must you brake? {faster} speeds time up.
  - id: listen
    text: Stay in orbit, and listen
    marker: rime
    view: both-worlds
    hints:
      - {when: {well: rime, unless: {orbit: {well: rime}}, autopilot: none}, text: "Press {orbit}."}
      - {when: {sees: upright}, marker: upright, text: "Top right is what your sensors make of it. {pause} pauses at any time."}
      - text: "{log} opens the comms log, if you miss a line. {quicksave} saves at any time."
  - id: hide
    text: Put Rime between you and the warship
    tip: Press {goto} as soon as the beacon appears.
    marker: Rime's shadow
    view: stand-off
    area: shadow
    meters: [{variable: grace, label: He opens fire in, full: 50, unit: s}]
    hints:
      - {when: {autopilot: goto}, text: GOTO steers round worlds. Neither sensors nor shells go through one.}
      - text: The amber beacon is selected for you. Press {goto}.
  - id: dodge
    text: Stay in the shadow while he circles
    tip: The shadow swings the opposite way to him. Click well ahead of it, and press {goto}. {pause} gives you time.
    marker: rime
    view: rime
    area: lee
    meters: [{variable: fix, label: His fix on you}, {variable: patience, label: He gives up in, full: 72, unit: s}]
    hints:
      - when: {seen_by: upright}
        text: He can see you! Click a point in the amber shadow, and press {goto}.
      - text: As he moves, so does the amber shadow. Click a point in space, and {goto} takes you there.
  - id: run
    text: Run for home
    area: lee
    marker: The way home
    hints:
      - {when: {seen_by: upright}, text: "He has seen you. Press {goto} for the new beacon, now!"}
      - text: Press {goto} for the new beacon, or burn for it by hand. Get clear of the ring, fast.
  - id: dark
    text: Go dark, and coast clear
    tip: Turn the computer off with {cancel} as soon as you are clear of the ring, and coast.
    marker: The way home
    hints:
      - when: {lit: true}
        text: A lit drive shows from 14 km, and a dark hull only from 2,500 m. Let go of {burn}, and press {cancel} to turn the computer off.
      - {when: {speed: {below: 60}}, text: "Too slow to get away. Burn for the beacon, then go dark again."}
      - {when: {distance: {to: rime, at_least: 9000}}, text: "That is far enough. Stay dark, and listen."}
      - text: You are dark, and coasting is free. Keep the drive off until Rime is 9 km behind.

beats:
  - do:
      - begin: burn
      - {who: wick, say: "Wick, engine room. Go on, give her a push. I've got hold of my tea."}
      - {who: oda, say: "Plumb Line, this is Oda at the survey office. That snowball is Rime. Everyone in the Skerries drinks from it."}
      - {who: oda, say: "We measure it once a year, and it is always dull. So I send the new pilot."}

  - during: burn
    when: {speed: {at_least: 60}}
    do: [complete: burn, begin: turn]

  - during: turn
    when: {speed: {below: 2}}
    do:
      - complete: turn
      - begin: approach
      - checkpoint: Flight check passed
      - {who: wick, say: "Goes, and stops. That's two more than the last pilot managed."}

  # A pilot who flies straight to Rime skips the flight check.
  - when: {well: rime}
    do: [drop: burn, drop: turn, complete: approach, begin: orbit]

  - during: orbit
    when: {well: rime, autopilot: orbit, holding: true}
    do:
      - complete: orbit
      - begin: survey
      - checkpoint: In orbit
      - {who: wick, say: "There goes the mug, floating. That's all an orbit is: you fall, and you keep missing."}

  - during: survey
    when: {well: rime, autopilot: orbit, holding: true}
    repeat: true
    do: [{add_per_second: {variable: survey, value: 3}}]

  - when: {variable: {name: survey, at_least: 35}}
    do:
      - spawn: marker
      - {who: oda, say: "First returns. Ice, ice, more ice. Lovely. I'm switching on our marker."}

  - when: {variable: {name: survey, at_least: 70}}
    do:
      - {who: oda, say: "Now that's odd. There are craters on the night side, and they are square."}

  - on: inspected
    of: rime
    do: [complete: inspect]

  - during: survey
    when: {variable: {name: survey, at_least: 100}}
    do: [complete: survey, begin: inspect]

  - until: read
    when: {sees: upright}
    do:
      - {who: crake, say: "You are lost, cutter. There is nothing behind Shroud. Go and measure your snowball."}

  - when: {all: [{done: survey}, {done: inspect}]}
    do:
      - begin: dip
      - checkpoint: Survey complete
      - {who: oda, say: "It says that Rime is lighter than last year. I want pictures, pilot. From low down."}
      - {who: wick, say: "Slow down a bit and we'll miss by less. Slow down a lot and we won't."}

  - during: dip
    when: {autopilot: none, lit: false, orbit: {well: rime}, inside: low}
    wait: 1
    do:
      - complete: dip
      - begin: climb
      - {who: wick, say: "I can count the snowflakes. And feel how fast we're going? Lower is faster. Nobody likes it, but there it is."}

  - during: climb
    when: {inside: high, autopilot: orbit, orbit: {well: rime, above: 1950}}
    do:
      - complete: climb
      - spawn: craters
      - begin: craters
      - checkpoint: The pictures are sent
      - {who: oda, say: "Eleven of snow, and one of Wick's thumb. Once more, please, and this time over the craters."}

  - during: craters
    when: {autopilot: none, lit: false, orbit: {well: rime}, inside: craters}
    do:
      - complete: craters
      - begin: listen
      - {who: oda, say: "Those are saw marks. A fifth of the deep ice is gone. Not melted: quarried. Who needs that much water?"}

  - id: read
    when: {done: craters}
    wait: 4
    do: [remove: Square craters, checkpoint: The craters are photographed]

  - id: emerging
    after: read
    when: {quiet: true}
    do:
      - order: {ship: upright, verb: goto, at: [3300, 2600]}
      - {who: wick, say: "Funny. The radio's humming. It only does that near a very big engine."}

  - id: seen
    after: emerging
    wait: 9
    do:
      - {who: wick, say: "Something's coming out from behind Shroud. Something with seven drives."}
      - {who: crake, say: "This is Commodore Crake, of the Assay Company ship Upright. You have been measuring my fuel."}

  # His drives are never cold, even when he is standing still.
  - after: emerging
    wait: 1
    repeat: true
    do: [flare: upright]

  - id: standing
    after: seen
    when: {quiet: true}
    do:
      - {who: oda, say: "That is public ice, Commodore. And my charts show that you hover all day. There are perfectly good orbits."}
      - {who: crake, say: "Orbiting is falling, madam. I do not fall. Hand over the survey, or share the fate of your marker."}

  - id: shot
    after: standing
    when: {quiet: true, unless: {ship: upright, autopilot: goto}}
    do:
      - order: {ship: upright, verb: lock, target: buoy}
      - order: {ship: upright, verb: torpedo}
      - order: {ship: upright, verb: lock}
      - complete: listen
      - spawn: cover
      - set: {variable: grace, value: 50}
      - begin: hide
      - {who: oda, say: "You have no guns, pilot, but you do have a planetoid. Get behind it."}

  - during: hide
    repeat: true
    do: [{add_per_second: {variable: grace, value: -1}}]

  - during: hide
    when: {variable: {name: grace, below: 0}}
    do:
      - {who: crake, say: "Time. Lieutenant Venn, you may begin."}
      - order: {ship: upright, verb: attack, target: cutter}

  - during: hide
    when: {unless: {sees: upright}}
    wait: 0.3
    repeat: true
    do: [spawn: ghost]
  - after: shot
    when: {any: [{sees: upright}, {done: hide}], alive: {of: ["Upright, last seen"], at_least: 1}}
    repeat: true
    do: [remove: "Upright, last seen"]

  - id: sheltered
    during: hide
    when: {any: [{inside: shadow, speed: {below: 40}}, {distance: {to: upright, at_least: 14000}}]}
    do:
      - complete: hide
      - remove: Rime's shadow
      - order: {ship: cutter, verb: stop}
      - order: {ship: upright, verb: lock}
      - order: {ship: upright, verb: goto, at: [3300, 2600]}
      - set: {variable: patience, value: 72}
      - begin: dodge
      - checkpoint: In Rime's shadow
      - {who: wick, say: "He's lost us. I did this round a kitchen table once, with an aunt."}
      - {who: crake, say: "It is behind the ice. Take us round by the south, Lieutenant."}

  - during: dodge
    repeat: true
    do: [{add_per_second: {variable: patience, value: -1}}]

  - id: south
    after: sheltered
    wait: 12
    do: [{order: {ship: upright, verb: goto, at: [3900, -2000]}}]

  - id: turning
    after: south
    wait: 27
    do:
      - {who: venn, say: "Nothing to the south, sir."}
      - {who: crake, say: "Then it is to the north. Do I have to think of everything?"}

  - id: north
    after: turning
    wait: 7
    do: [{order: {ship: upright, verb: goto, at: [1200, 4600]}}]

  - during: dodge
    when: {seen_by: upright}
    repeat: true
    do: [{add_per_second: {variable: fix, value: 4}}]
  - during: dodge
    when: {seen_by: upright, difficulty: hard}
    repeat: true
    do: [{add_per_second: {variable: fix, value: 2}}]

  - during: dodge
    when: {variable: {name: fix, at_least: 40}}
    do: [{who: venn, say: "A flame at the edge of the ice, sir. I almost have it."}]

  - during: dodge
    when: {variable: {name: fix, at_least: 100}}
    do: [lose: "Upright kept you in sight for long enough, and has seized the survey."]

  - id: hidden
    after: north
    wait: 26
    do:
      - complete: dodge
      - spawn: way-out
      - begin: run
      - checkpoint: He has lost you
      - {who: crake, say: "All stop. We shall wait. Sooner or later it must make a run for it."}
      - {who: wick, say: "So let's run now, while there's a planet in the way."}

  - during: run
    when: {any: [{speed: {at_least: 200}, distance: {to: rime, at_least: 3200}}, {distance: {to: rime, at_least: 6000}}]}
    do:
      - complete: run
      - begin: dark
      - {who: wick, say: "That's plenty. Now cut the drive, and we're just another rock."}

  - after: hidden
    when: {seen_by: upright}
    wait: 2
    do:
      - {who: venn, say: "Contact, sir. I have the cutter. It is unarmed, sir."}
      - {who: crake, say: "Then it will not take long."}

  - after: hidden
    when: {seen_by: upright}
    wait: 12
    repeat: true
    do:
      - order: {ship: upright, verb: lock, target: cutter}
      - order: {ship: upright, verb: torpedo}

  - id: clear
    during: dark
    when: {distance: {to: rime, at_least: 9000}, lit: false, unless: {seen_by: upright}}
    wait: 3
    do:
      - {who: venn, say: "Nothing on the scope, sir. Only rocks."}
      - {who: wick, say: "Rudest thing anyone's called me, and I could kiss her."}

  - after: clear
    when: {quiet: true}
    do:
      - complete: dark
      - win: You got away, with the only proof of what is happening to Rime.
