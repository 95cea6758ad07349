# A Skirmish arena. Each side forms up at its beacon.
name: The Giant
about: "A deep well. Lose your drive here and it is a long way down."
wells:
  - {id: brume, name: Brume, title: gas giant, look: gas, at: [0, 0], radius: 2200, mass: 130000}
rings:
  - {well: brume, inner: 5650, outer: 6050, rocks: 180, rock_radius: [6, 34]}
beacons:
  - {id: ours, at: [-7800, 0]}
  - {id: theirs, at: [7800, 0]}
