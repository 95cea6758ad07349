# A Skirmish arena. Each side forms up at its beacon.
name: The Twins
about: "Two worlds whose reaches overlap, with a gap to fight through."
wells:
  - {id: cinder, name: Cinder, title: lava world, look: lava, at: [0, 2500], radius: 950, mass: 24000}
  - {id: slate, name: Slate, title: cratered world, look: rock, at: [0, -2500], radius: 950, mass: 24000}
beacons:
  - {id: ours, at: [-4400, 0]}
  - {id: theirs, at: [4400, 0]}
