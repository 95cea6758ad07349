name: Cascade
about: A battle has filled the low orbits with debris. Get the crews out.
next: warship
seed: 77

wells:
  - {id: fathom, name: Fathom, title: ocean world, look: ocean, at: [0, 0], radius: 1500, mass: 64000}

# Each lifeboat is in a clear lane between two bands, until the cascade fills it.
rings:
  - {well: fathom, inner: 1900, outer: 2120, rocks: 70, rock_radius: [3, 12], clockwise: true}
  - {well: fathom, inner: 2520, outer: 2620, rocks: 36, rock_radius: [3, 12]}
  - {well: fathom, inner: 3010, outer: 3110, rocks: 30, rock_radius: [3, 12]}

ships:
  - {id: cutter, name: Plumb Line, design: cutter, pilot: player, at: [-3850, -500], velocity: [16.5, -127.3], heading: -80}
  - {id: helping, name: Second Helping, design: freighter, pilot: ai, faction: patrol, at: [-4100, 0], velocity: [0, -124.94], heading: -90}
  - {id: one, name: Boat One, design: lifeboat, at: [0, -2320], velocity: [166.09, 0]}
  - {id: two, name: Boat Two, design: lifeboat, at: [2820, 0], velocity: [0, 150.65], heading: 70}
  - {id: three, name: Boat Three, design: lifeboat, at: [0, 3330], velocity: [-138.63, 0], heading: 200}
  # These two meet head on.
  - {id: valiant, name: Wreck of the Vigil, design: warship, at: [-1750, 0], velocity: [0, -191.24], heading: 20}
  - {id: arrears, name: Wreck of the Arrears, design: warship, at: [0, 1750], velocity: [191.24, 0], heading: 110}

groups:
  - id: low
    rings: [{well: fathom, inner: 2295, outer: 2345, rocks: 60, rock_radius: [4, 12], clockwise: true}]
  - id: middle
    rings: [{well: fathom, inner: 2795, outer: 2845, rocks: 60, rock_radius: [4, 12], clockwise: true}]
  - id: high
    rings: [{well: fathom, inner: 3305, outer: 3355, rocks: 60, rock_radius: [4, 12], clockwise: true}]
  - id: magazines
    ships:
      - {id: fore, name: Fore magazine, design: story-magazine, faction: company, at: [0, 3600], velocity: [-133.33, 0], heading: 30}
      - {id: aft, name: Aft magazine, design: story-magazine, faction: company, at: [3850, 0], velocity: [0, -128.93], heading: 200}
  - id: castaway
    ships: [{id: gig, name: Upright's gig, design: lifeboat, faction: company, at: [5200, 5600], velocity: [-40, -31]}]
  - id: silent
    ships: [{id: four, name: Boat Four, design: lifeboat, at: [-1784, 3355], velocity: [-114.59, -60.93], heading: 30}]

areas:
  - {id: hail, name: "come in here, slowly", around: four, radius: 300}
  - {id: fathom, around: fathom, radius: 4200}
  - {id: sea, around: fathom, radius: 1600}
  - {id: clear, name: clear orbits, around: fathom, inner: 3500, radius: 3950}

objectives:
  - id: boats
    text: Take the crews off the lifeboats
    tip: Press {dock} again the moment that a crew is aboard. The next boat is already selected.
    marker: [one, three, two]
    meters:
      - {variable: one, of: one, label: Boat One's lane fills in, full: 135, unit: s}
      - {variable: three, of: three, label: Boat Three's air lasts, full: 135, unit: s}
      - {variable: two, of: two, label: Boat Two's lane fills in, full: 135, unit: s}
    hints:
      - {when: {any: [{docked: one}, {docked: two}, {docked: three}]}, text: "The crew are coming across."}
      - when: {autopilot: dock}
        text: The computer dodges what it can see coming. A red cross on your line is a rock that you would hit.
      - text: Select a lifeboat and press {dock}. The marked one has least time, but the order is up to you.
  - id: fore
    text: Sink the fore magazine in Fathom
    tip: With the line on, {stop} takes away its speed. Then let go with {tether}.
    marker: fore
    meters: [{variable: fuse, label: Both go off in, full: 140, unit: s}]
    hints:
      - when: {tethered: fore, all: [{ship: fore, falls_in: sea}]}
        text: It will fall now. Let go with {tether}.
      - when: {tethered: fore, variable: {name: puzzling, at_least: 8}}
        text: Take away its speed, with {stop}, or by hand with {retro} and {burn}.
      - when: {tethered: fore}
        text: Towing it downward will not do. It stays up because it is going sideways.
      - {when: {autopilot: match}, text: "When you are alongside, press {tether}."}
      - text: Select it, {match}, then {tether}.
  - id: aft
    text: Sink the aft magazine
    tip: Press {match} as soon as you have let go of the first. Then {tether}, {stop}, and {tether} again to let it fall.
    marker: aft
    meters: [{variable: fuse, label: It goes off in, full: 140, unit: s}]
    hints:
      - {when: {tethered: aft, all: [{ship: aft, falls_in: sea}]}, text: "Let go with {tether}."}
      - {when: {tethered: aft}, text: "Take away its speed."}
      - {when: {autopilot: match}, text: "When you are alongside, press {tether}."}
      - text: This one goes the other way round, so {match} it at once.
  - id: gig
    text: Catch the Company gig
    marker: gig
    meters: [{variable: impact, label: It hits Fathom in, full: 125, unit: s}]
    hints:
      - text: Its hatch is welded shut, so it must be towed. Select it, {match}, then {tether}.
  - id: tow
    text: Tow it to an orbit above the debris
    tip: Press {orbit} as soon as Fathom takes hold, while you are still above the debris.
    marker: fathom
    area: clear
    hints:
      - when: {unless: {tethered: gig}}
        marker: gig
        text: The line is off. Select the gig, press {match}, and then {tether}.
      - when: {autopilot: orbit}
        text: Keep the ORBIT ring between the amber circles, with {raise} and {lower}.
      - when: {well: fathom}
        text: Press {orbit} now, while you are high. GOTO would take you down into the debris.
      - text: "{faster} speeds time up. Fall with it until you are inside Fathom's pull, and be ready to ORBIT there."
  - id: search
    text: Come alongside Boat Four, which has no beacon
    tip: Keep your lowest point above the debris. {orbit} makes any path round again.
    marker: four
    area: hail
    view: fathom
    ban:
      verbs: [goto, match, dock]
      when: {well: fathom, variable: {name: searching, below: 240}}
      why: the computer cannot tell that boat from the wreckage
      instead: orbit
    hints:
      - {when: {tethered: gig}, text: "Press {tether} to drop the line. Bel's people will cut the gig open."}
      - when: {distance: {to: fathom, below: 3400}}
        text: You are down among the debris. Press {orbit}, and take the ring up with {raise}.
      - when: {distance: {to: four, below: 700}, autopilot: orbit}
        text: It orbits at r 3,800 m. Stay under that with {lower} until you are nearly level, and then climb with {raise} to within 300 m. If you have passed it, {stop} for a moment, then {orbit}.
      - when: {distance: {to: four, below: 700}}
        text: Nearly there. Be inside its circle, and going within 40 m/s of its own speed.
      - when: {variable: {name: searching, at_least: 240}}
        text: Oda has worked its orbit out by hand. Select the boat and press {match}.
      - when: {orbit: {well: fathom, above: 3380, below: 3740}, distance: {to: four, below: 3500}}
        text: You are on the inside track, and gaining if it is ahead. The lower you are, the faster ({lower}), but keep above the debris. {faster} speeds time up.
      - when: {variable: {name: searching, at_least: 100}}
        text: It will always come round again. You could {stop} just beside its dashed line, and press {orbit} as it comes up behind you.
      - when: {variable: {name: searching, at_least: 25}}
        text: >-
          If it is ahead, take the ORBIT ring down with {lower}, but not into the debris, and climb back as you draw level.
          Or plan a burn with {node}, and make "closest" small.
      - text: MATCH, GOTO and DOCK cannot find it. Chasing it only throws you outward. A lower orbit gains on it, and a higher one drops back.
  - id: fourth
    text: Take the crew off Boat Four
    marker: four
    hints:
      - text: The computer has its lamp now. Select the boat and press {dock}.
  - id: home
    text: DOCK with Second Helping
    marker: helping
    hints:
      - text: Select the freighter and press {dock}.
  - id: everyone
    text: Save all three crews
    optional: true

beats:
  - do:
      - protect: helping
      - set: {variable: one, value: 65}
      - set: {variable: three, value: 105}
      - set: {variable: two, value: 135}
      - begin: everyone
      - begin: boats
      - {who: oda, say: "The Patrol met the Company here an hour ago. It took four minutes. Three lifeboats are still calling."}
      - {who: wick, say: "Every bit that hits a bit makes more bits. And none of it ever comes down. It just keeps missing."}

  - repeat: true
    until: sunk
    when: {difficulty: easy}
    do: [{add_per_second: {variable: one, value: -0.7}}, {add_per_second: {variable: two, value: -0.7}},
         {add_per_second: {variable: three, value: -0.7}}, {add_per_second: {variable: fuse, value: -0.7}}]
  - repeat: true
    until: sunk
    when: {difficulty: normal}
    do: [{add_per_second: {variable: one, value: -1}}, {add_per_second: {variable: two, value: -1}},
         {add_per_second: {variable: three, value: -1}}, {add_per_second: {variable: fuse, value: -1}}]
  - repeat: true
    until: sunk
    when: {difficulty: hard}
    do: [{add_per_second: {variable: one, value: -1.15}}, {add_per_second: {variable: two, value: -1.15}},
         {add_per_second: {variable: three, value: -1.15}}, {add_per_second: {variable: fuse, value: -1.15}}]

  - when: {variable: {name: one, below: 0}}
    do:
      - spawn: low
      - {who: oda, say: "The lowest lane has gone, and that lot is going the wrong way round. Don't linger in it."}
  - when: {variable: {name: two, below: 0}}
    do:
      - spawn: middle
      - {who: oda, say: "There goes the middle lane."}
  - {when: {variable: {name: one, below: -40}}, do: [remove: one]}
  - {when: {variable: {name: two, below: -40}}, do: [remove: two]}
  - {when: {variable: {name: three, below: 0}, unless: {docked: three}}, do: [remove: three]}

  - when: {docked: one}
    wait: 2
    id: one
    do:
      - remove: one
      - {who: wick, say: "Six aboard from Boat One. They're very quiet. I've given them my mug."}
  - when: {docked: two}
    wait: 2
    id: two
    do:
      - remove: two
      - {who: wick, say: "Boat Two: four Patrol and two Company. They'd been holding each other's patches on."}
  - when: {docked: three}
    wait: 2
    id: three
    do:
      - remove: three
      - {who: wick, say: "Five from Boat Three, and one's a cook. There's people in the airlock and people in the shower."}

  - until: one
    when: {alive: {of: [one], below: 1}}
    do: [{add: {variable: lost, value: 1}}, {who: oda, say: "Boat One has stopped calling."}]
  - until: two
    when: {alive: {of: [two], below: 1}}
    do: [{add: {variable: lost, value: 1}}, {who: oda, say: "Boat Two has stopped calling."}]
  - until: three
    when: {alive: {of: [three], below: 1}}
    do: [{add: {variable: lost, value: 1}}, {who: oda, say: "Boat Three has stopped calling."}]
  - when: {variable: {name: lost, at_least: 1}}
    do: [fail: everyone]
  - when: {variable: {name: lost, at_least: 2}}
    do:
      - lose: You were too late for two of the lifeboats. Take the one with least time first, and go straight on to the next.

  - id: cleared
    during: boats
    when: {alive: {of: [one, two, three], below: 1}}
    do:
      - complete: everyone
      - complete: boats
      - hush: true
      - spawn: magazines
      - set: {variable: fuse, value: 140}
      - begin: fore
      - checkpoint: The boats are empty
      - {who: bel, say: "Two lumps of warship have just gone past my window, ticking. Should they be ticking?"}
      - {who: wick, say: "Torpedo magazines. If they go off up here, that's the last clean orbit gone, with Bel in it."}
      - {who: oda, say: "There is only one way to be rid of anything in orbit. Make it stop missing."}

  - {during: fore, when: {tethered: fore}, repeat: true, do: [{add_per_second: {variable: puzzling, value: 1}}]}
  - after: cleared
    when: {any: [{alive: {of: [fore], below: 1}}, {all: [{unless: {tethered: fore}}, {ship: fore, speed: {below: 125}}, {ship: fore, falls_in: sea}]}]}
    do:
      - complete: fore
      - begin: aft
      - {who: wick, say: "All that fuss to get it up here, and it only ever wanted to go home."}
  - after: cleared
    when: {any: [{alive: {of: [aft], below: 1}}, {all: [{unless: {tethered: aft}}, {ship: aft, speed: {below: 125}}, {ship: aft, falls_in: sea}]}]}
    do: [complete: aft]
  - after: cleared
    until: sunk
    when: {variable: {name: fuse, below: 0}}
    do: [burst: fore, remove: fore, burst: aft, remove: aft, lose: "A magazine has gone off in the last clean orbit, and there is nowhere left to take the survivors."]

  - id: sunk
    when: {all: [{done: fore}, {done: aft}]}
    do:
      - spawn: high
      - spawn: castaway
      - protect: gig
      - set: {variable: impact, value: 90}
      - begin: gig
      - checkpoint: The magazines are falling
      - {who: venn, say: "Any ship. This is Isa Venn, lately of Upright. He ordered me to fire on the lifeboats. I have been put ashore."}
      - {who: bel, say: "That's the one who does his shooting. I'm only saying that we could be slow."}
      - {who: oda, say: "We could. Pilot, go and get her."}

  - after: sunk
    until: towed
    wait: 0.5
    repeat: true
    do: [{measure: {variable: impact, read: impact, ship: gig}}]

  - during: gig
    when: {tethered: gig}
    do:
      - complete: gig
      - begin: tow
      - {who: venn, say: "I had you in my sights at Rime, you know. You were a very unconvincing rock."}
      - {who: wick, say: "You said there was nothing on the scope!"}
      - {who: venn, say: "Yes."}

  - id: towed
    after: sunk
    when: {ship: gig, orbit: {well: fathom, above: 3420}}
    wait: 3
    do:
      - complete: gig
      - complete: tow
      - spawn: silent
      - protect: four
      - begin: search
      - checkpoint: The gig is safe
      - {who: venn, say: "There were four boats. I did fire once. I took off its beacon, so that he would think it was dead."}
      - {who: oda, say: "Then it is still up here, like everything else. I have its lamp in the telescope, but the computer needs a beacon."}
      - {who: wick, say: "By eye, then. And don't chase it, pilot. Up here, hurrying makes you late."}

  - during: search
    repeat: true
    do: [{add_per_second: {variable: searching, value: 1}}]

  - during: search
    when: {inside: hail, closing: {to: four, below: 40}}
    do:
      - complete: search
      - begin: fourth
      - checkpoint: Boat Four is found
      - {who: wick, say: "There's someone at the window with a torch. They've been waving it for an hour."}

  - id: four
    during: fourth
    when: {docked: four}
    wait: 2
    do:
      - release: gig
      - remove: gig
      - release: four
      - remove: four
      - complete: fourth
      - begin: home
      - {who: wick, say: "Seven more. They want to know who the rotten shot was. They'd like to thank her."}
      - {who: bel, say: "My people have cut her out of the gig. Oh, bring them all in. There's soup. She can have some too."}

  - after: towed
    until: four
    when: {unless: {distance: {of: four, to: fathom, at_least: 1580, below: 30000}}}
    wait: 3
    do: [lose: "Boat Four has been knocked out of its orbit, and is beyond reach."]

  - until: towed
    when: {distance: {of: gig, to: fathom, below: 1580}}
    wait: 3
    do: [lose: "The gig is down on Fathom, and no line can lift it."]
  - until: towed
    when: {distance: {of: gig, to: fathom, at_least: 30000}}
    do: [lose: "The gig has drifted beyond any hope of a tow."]

  - when: {distance: {of: helping, to: fathom, below: 1600}}
    wait: 3
    do: [lose: "Second Helping is down on Fathom, and there is nowhere to take the survivors."]

  - during: home
    when: {docked: helping}
    wait: 1.5
    do:
      - complete: home
      - win: The survivors are out of the debris, and one of them knows how Upright is built.
