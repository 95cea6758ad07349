name: Magazine
paint: {hull: "#8d9099", trim: "#ff8a3d"}
listed: false
grid:
  - DRPP.
  - .HCPP
  - DRPP.
