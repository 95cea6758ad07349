name: Prospector
paint: {hull: "#e4e8ea", trim: "#3fbfae"}
grid:
  - DRL....
  - DHHHR..
  - .SYCHHB
  - DHHHR..
  - DRL....
