name: Convoy
about: Screen three haulers from torpedoes, and hide them behind a moon.
next: claim
seed: 55

wells:
  - {id: thimble, name: Thimble, title: moon, look: rock, at: [0, 0], radius: 750, mass: 17000}
  - {id: dowager, name: Dowager, title: gas giant, look: gas, at: [1500, -14500], radius: 2800, mass: 250000}

beacons:
  - {id: Open water, at: [12500, -1500]}

ships:
  - {id: escort, name: Plumb Line, design: corvette, pilot: player, at: [-10200, -1700], velocity: [55, 0]}
  - {id: patience, name: Patience, design: hauler, pilot: ai, faction: patrol, at: [-8500, -2900], velocity: [55, 0]}
  - {id: thrift, name: Thrift, design: hauler, pilot: ai, faction: patrol, at: [-8250, -3040], velocity: [55, 0]}
  - {id: hope, name: Faint Hope, design: hauler, pilot: ai, faction: patrol, at: [-11200, -3040], velocity: [55, 0]}

groups:
  - id: boats
    ships:
      - {id: writ, name: Writ, design: fighter, pilot: ai, faction: company, at: [-500, 4900], heading: -120}
      - {id: lien, name: Lien, design: fighter, pilot: ai, faction: company, at: [400, 5100], heading: -120}
  - id: lee
    beacons: [{id: Thimble's lee, at: [0, -1650]}]
  - id: bailiffs
    ships:
      - {id: bailiff, name: Bailiff, design: fighter, pilot: ai, faction: company, at: [5000, 7000], heading: -90,
         order: {verb: attack, target: escort}}
      - {id: usher, name: Usher, design: fighter, pilot: ai, faction: company, at: [26000, 3000], heading: 180,
         order: {verb: attack, target: patience}}

areas:
  - {id: convoy, around: escort, radius: 1100}
  - {id: moon, at: [-1500, -1000], radius: 3000}
  - {id: screen, name: turret cover, around: escort, radius: 900}
  - {id: lee, at: [0, -1650], radius: 450}

objectives:
  - id: join
    text: Join the convoy
    marker: [patience, thrift, hope]
    hints:
      - text: Select a hauler and press {match}.
  - id: screen
    text: Screen the haulers from torpedoes
    tip: MATCH a hauler and stay there. Your turrets do the rest.
    marker: [patience, thrift, hope]
    view: convoy
    area: screen
    meters: [{variable: haulers, label: Haulers, full: 3, unit: of 3}]
    hints:
      - when: {distance: {to: patience, at_least: 900}}
        text: Your turrets cannot cover them from here. Select a hauler and press {match}.
      - text: Your light turrets shoot at torpedoes by themselves. Stay with the haulers; do not go chasing the boats.
  - id: straggler
    text: Drop back and cover Faint Hope
    tip: She is too far back for your turrets to reach. Press {match} as soon as she is marked.
    marker: [hope, patience, thrift]
    view: convoy
    area: screen
    meters: [{variable: haulers, label: Haulers, full: 3, unit: of 3}]
    hints:
      - {when: {distance: {to: hope, at_least: 600}}, text: "Select her and press {match}, quickly."}
      - text: Stay with her until the last torpedo is down.
  - id: lead
    text: Lead the convoy into Thimble's lee
    tip: Go as soon as the beacon appears, since the haulers need half a minute to follow.
    marker: Thimble's lee
    view: moon
    area: lee
    meters: [{variable: reload, label: Full salvo in, full: 60, unit: s}]
    hints:
      - when: {variable: {name: following, at_least: 1}}
        text: They are following you in. A torpedo needs a lock, and a lock needs a line of sight.
      - text: Select the beacon and press {goto}. The haulers follow once you are there.
  - id: fight
    text: Drive off the torpedo boats
    tip: Fire torpedoes early with {torpedo}. The boats have little to stop them with.
    marker: [writ, lien]
    meters: [{variable: haulers, label: Haulers, full: 3, unit: of 3}]
    hints:
      - when: {autopilot: attack}
        text: ATTACK circles the target and uses every weapon. {torpedo} fires a torpedo when you choose.
      - text: Select a boat to lock it, and the turrets open up in range. {torpedo} fires a torpedo; {attack} flies the fight for you.
  - id: return
    text: Get back to the haulers
    marker: Thimble's lee
    hints:
      - text: Select the beacon and press {goto}.
  - id: cross
    text: See the convoy to open water
    marker: [bailiff, usher, patience, thrift, hope]
    meters: [{variable: haulers, label: Haulers, full: 3, unit: of 3}]
    hints:
      - {when: {fighting: {of: [bailiff, usher], at_least: 1}}, text: "One boat wants you, and one wants the haulers. Do not be drawn far off. {target} changes foe."}
      - {marker: Open water, text: "The way is clear, and the haulers are making for open water. {faster} speeds time up."}
  - id: all
    text: Lose no hauler
    optional: true

beats:
  - do:
      - set: {variable: haulers, value: 3}
      - begin: all
      - begin: join
      - {who: bel, say: "Three haulers, ninety settlers and a goat. We're too heavy to dodge, and we leak so much heat that we can't hide."}
      - {who: wick, say: "The Patrol's lent us a corvette. I've painted our name on it. It's got turrets where the kettle should be."}

  - wait: 2
    repeat: true
    do: [flare: patience, flare: thrift, flare: hope, flare: writ, flare: lien, flare: bailiff, flare: usher]

  - when: {unless: {ship: patience, hulk: false}}
    do:
      - add: {variable: haulers, value: -1}
      - {who: bel, say: "Patience is out! Her people are in the boats. We can't lose another."}
  - when: {unless: {ship: thrift, hulk: false}}
    do:
      - add: {variable: haulers, value: -1}
      - {who: bel, say: "Thrift is out! Her people are in the boats. We can't lose another."}
  - when: {unless: {ship: hope, hulk: false}}
    do:
      - add: {variable: haulers, value: -1}
      - {who: bel, say: "Faint Hope is out! Her people are in the boats. We can't lose another."}
  - when: {variable: {name: haulers, below: 3}}
    do: [fail: all]
  - when: {variable: {name: haulers, below: 2}}
    do:
      - lose: Two haulers are lost, and one cannot carry a settlement. Keep them under your turrets, or behind the moon.

  - id: sprung
    when:
      any:
        - {distance: {to: patience, below: 400}, closing: {to: patience, below: 30}, quiet: true}
        - {time: {at_least: 45}}
    do:
      - complete: join
      - spawn: boats
      - begin: screen
      - {who: crake, say: "Those vessels are trespassing on space that I intend to own. Serve them notice."}
      - {who: oda, say: "Two fighters with torpedoes, north of the moon. Stay between them and the goat."}

  - id: first-volley
    after: sprung
    wait: 17
  - during: screen
    until: first-volley
    wait: 5
    repeat: true
    do:
      - order: {ship: writ, verb: lock, target: patience}
      - order: {ship: writ, verb: torpedo}
  - during: screen
    until: first-volley
    when: {unless: {difficulty: easy}}
    wait: 7
    repeat: true
    do:
      - order: {ship: lien, verb: lock, target: thrift}
      - order: {ship: lien, verb: torpedo}

  - after: sprung
    during: screen
    wait: 26
    do:
      - {who: bel, say: "Is it meant to be this pretty? The children think it's for them."}

  - id: switched
    during: screen
    wait: 40
    do:
      - complete: screen
      - begin: straggler
      - checkpoint: The first volley is stopped
      - {who: crake, say: "The last one is straggling. Always bill the one who cannot run."}
      - {who: bel, say: "That's Faint Hope. That's the one with the goat!"}

  - id: second-volley
    after: switched
    wait: 19
  - during: straggler
    until: second-volley
    wait: 6
    repeat: true
    do:
      - order: {ship: writ, verb: lock, target: hope}
      - order: {ship: writ, verb: torpedo}
  - during: straggler
    until: second-volley
    when: {difficulty: hard}
    wait: 9
    repeat: true
    do:
      - order: {ship: lien, verb: lock, target: hope}
      - order: {ship: lien, verb: torpedo}

  - during: straggler
    wait: 35
    do:
      - {who: venn, say: "They're stopping single shots, sir."}
      - {who: crake, say: "Then reload, and send all of them at once."}

  - during: straggler
    wait: 47
    do:
      - complete: straggler
      - spawn: lee
      - set: {variable: reload, value: 60}
      - begin: lead
      - checkpoint: The boats reload
      - {who: oda, say: "No turret will stop sixteen. But I know of something fifteen hundred metres thick. Show the haulers where."}

  - during: lead
    repeat: true
    do: [{add_per_second: {variable: reload, value: -1}}]

  - during: lead
    when: {inside: lee}
    do:
      - set: {variable: following, value: 1}

  - when: {variable: {name: following, at_least: 1}}
    do:
      - order: {ship: patience, verb: goto, at: [0, -1150]}
      - order: {ship: thrift, verb: goto, at: [280, -1200]}
      - order: {ship: hope, verb: goto, at: [-280, -1200]}
      - {who: bel, say: "Behind the moon, everyone, and breathe in."}

  - id: salvo
    during: lead
    when: {variable: {name: reload, below: 0}}
    do:
      - rearm: writ
      - rearm: lien
      - {who: crake, say: "All tubes, and go on until I say."}
  - after: salvo
    during: lead
    wait: 0.65
    repeat: true
    do:
      - order: {ship: writ, verb: lock, target: patience}
      - order: {ship: writ, verb: torpedo}
      - order: {ship: lien, verb: lock, target: thrift}
      - order: {ship: lien, verb: torpedo}
      - rearm: writ
      - rearm: lien

  - id: covered
    during: lead
    when:
      variable: {name: following, at_least: 1}
      unless:
        variable: {name: reload, at_least: -60}
        any:
          - {ship: patience, hulk: false, speed: {at_least: 20}}
          - {ship: thrift, hulk: false, speed: {at_least: 20}}
          - {ship: hope, hulk: false, speed: {at_least: 20}}
    wait: 3
    do:
      - complete: lead
      - begin: fight
      - checkpoint: Behind the moon
      - {who: venn, say: "No lock, sir. There is a moon in the way."}
      - {who: crake, say: "Then go round it."}
      - {who: wick, say: "Here they come. We're allowed to shoot back now, aren't we? I've only ever read about it."}

  - after: covered
    wait: 8
    do: [{order: {ship: writ, verb: attack, target: escort}}]
  - after: covered
    wait: 30
    do: [{order: {ship: lien, verb: attack, target: escort}}]

  # The boats may be sunk at any time, even before the convoy has taken cover.
  - after: sprung
    when: {fighting: {of: [writ, lien], below: 1}}
    wait: 2
    do:
      - drop: screen
      - drop: straggler
      - drop: lead
      - complete: fight
      - spawn: lee
      - set: {variable: following, value: 1}
      - begin: return
      - {who: bel, say: "That's them seen off. Now come back, would you? It's gone very dark and the goat's eaten the torch."}

  - id: regrouped
    during: return
    when: {distance: {to: Thimble's lee, below: 900}}
    do:
      - complete: return
      - repair: escort
      - rearm: escort
      - spawn: bailiffs
      - begin: cross
      - checkpoint: The boats are beaten
      - {who: wick, say: "I've patched the holes and filled the tubes from the haulers' stores. Just as well: there's two more."}

  # So that a lost section cannot leave the ship unable to finish.
  - when: {hull: {below: 100}}
    wait: 60
    repeat: true
    do:
      - repair: escort
      - {who: wick, say: "Patched. Don't tell the Patrol."}

  - when: {ship: usher, hulk: false, unless: {ship: patience, hulk: false}}
    do: [{order: {ship: usher, verb: attack, target: escort}}]

  - id: sailing
    after: regrouped
    when: {fighting: {of: [bailiff, usher], below: 1}}
    do:
      - order: {ship: patience, verb: goto, at: [12500, -1900]}
      - order: {ship: thrift, verb: goto, at: [12800, -2200]}
      - order: {ship: hope, verb: goto, at: [12200, -2200]}
      - {who: bel, say: "All ahead lumbering. The goat would like it known that she was never frightened."}

  - after: sailing
    when:
      quiet: true
      any:
        - distance: {of: patience, to: Open water, below: 1500}
        - distance: {of: thrift, to: Open water, below: 1500}
    do:
      - complete: all
      - complete: cross
      - win: The convoy is through, with its settlers and its goat.
