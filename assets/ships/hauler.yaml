name: Hauler
paint: {hull: "#b9ae98", trim: "#d9772f"}
grid:
  - MTKKHKKR..
  - MHHHHHHHCH
  - MTKKHKKR..
