name: Prospector
paint: {hull: "#e4e8ea", trim: "#3fbfae"}
grid:
  - .RL....
  - DHHHR..
  - DSYCHHB
  - DHHHR..
  - .RL....
