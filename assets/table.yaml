# The plotting table's authored worlds. `inches` is the diameter on the table and `diameter` the true one in km.
# `zones` is the thrust out to 2, 4, 8, 16, 32, 64, 128 and 256 inches from the surface; those left out are 0.
worlds:
  earth: {name: Earth, inches: 13, diameter: 12700, gravity: 1, zones: [6, 4, 2, 1], look: earth}
  moon: {name: Moon, inches: 3, diameter: 3475, gravity: 0.15, zones: [1], look: moon}
  mars: {name: Mars, inches: 7, diameter: 6787, gravity: 0.3, zones: [2, 2], look: mars}
