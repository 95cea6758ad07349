name: Battery
paint: {hull: "#8d9099", trim: "#7f8cf0"}
listed: false
grid:
  - .RG.
  - DHP.
  - DCHL
  - DHP.
  - .RG.
