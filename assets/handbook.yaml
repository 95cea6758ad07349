# The handbook. Each diagram is a scenario, flown by the game's own rules.
pages:
  - text:
      - Every world pulls toward its centre. The pull is four times as strong at half the distance, and the same for a pebble as for a warship.
      - The arrow is the pull. Watch it grow as the rock swings low, and the rock speed up.
      - Going sideways fast enough, you fall round a world and never into it. That is an orbit, and it takes no thrust.
    scene:
      name: The pull
      wells: [{id: Rime, look: ice, at: [0, 0], radius: 1000, mass: 27000}]
      asteroids: [{id: rock, at: [2700, 0], velocity: [0, 80], radius: 20}]
    middle: [600, 0]
    half_height: 2300
    seconds: 222
    pace: 8
    gauges: {rock: Rock}
  - text:
      - A world's pull has an edge, its reach, which is the wide dashed circle. The pull fades to nothing over the last 15%.
      - These two rocks set out side by side. The one that crosses the reach is bent. The other goes straight on.
      - Four times the mass gives twice the reach. Outside every reach you coast in a straight line.
    scene:
      name: The reach
      wells: [{id: Rime, look: ice, at: [0, 0], radius: 1000, mass: 27000}]
      asteroids:
        - {id: near, at: [-5200, 2300], velocity: [200, 0], radius: 20}
        - {id: far, at: [-5200, 3500], velocity: [200, 0], radius: 20}
    middle: [0, 200]
    half_height: 3900
    seconds: 50
    pace: 6
    gauges: {near: Inside, far: Outside}
  - text:
      - "{orbit} gives the ship to ORBIT, which flies it to a circle and holds it there."
      - It trusts only the band between the two close-dashed circles, well above the ground and well short of the fade. From anywhere else it flies to the band first.
      - "{lower} and {raise} move the ring. Once settled, a lower orbit is a faster one, so drop down to catch up with something ahead."
    scene:
      name: The band
      wells: [{id: Rime, look: ice, at: [0, 0], radius: 1000, mass: 27000}]
      ships:
        - {id: low, design: cutter, pilot: ai, at: [1200, 0], velocity: [0, 60], heading: 60, order: {verb: orbit}}
        - {id: high, design: cutter, pilot: ai, at: [3100, 0], velocity: [0, 30], heading: 130, order: {verb: orbit}}
    half_height: 3500
    seconds: 135
    pace: 6
    band: true
    gauges: {low: Low, high: High}
  - text:
      - Pulls never add up. Where two reaches overlap, only one well has you.
      - It keeps you until the other pulls a tenth harder than it does. That moment is the handover, and a diamond marks it on your path.
      - The nearer or the heavier world may lose. Only the pull where you are now counts.
    scene:
      name: The handover
      wells:
        - {id: Rime, look: ice, at: [-2100, 0], radius: 1000, mass: 27000}
        - {id: Shroud, look: rock, at: [2100, 0], radius: 900, mass: 20000}
      asteroids: [{id: rock, at: [-3000, 1500], velocity: [145, 45], radius: 20}]
    half_height: 3600
    seconds: 56
    pace: 5
    gauges: {rock: Rock}
  - text:
      - Select a ship or a rock, and {match} meets it and flies alongside. {goto} does the same from far off.
      - Alongside, {dock} berths at a station or a hulk, and {tether} fixes a line to tow by. ORBIT, STOP and GOTO then fly the pair.
      - "{land} sets down on the world below. A burn, or any order, lifts off or casts off."
    scene:
      name: Meeting and landing
      wells: [{id: Rime, look: ice, at: [0, 0], radius: 1000, mass: 27000}]
      ships:
        - {id: hulk, design: hauler, at: [0, 2300], velocity: [-108.3, 0]}
        - {id: tug, design: cutter, pilot: ai, at: [1800, 0], velocity: [0, 122.5], order: {verb: match, target: hulk}}
        - {id: lander, design: cutter, pilot: ai, at: [0, -2000], velocity: [116.2, 0], order: {verb: land}}
    half_height: 3000
    seconds: 45
    pace: 4
    gauges: {hulk: Hulk, tug: MATCH, lander: LAND}
