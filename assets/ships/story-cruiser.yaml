name: Torpedo cruiser
paint: {hull: "#8d9099", trim: "#7f8cf0"}
listed: false
grid:
  - MTLPAPAL...
  - MHHHHHHGT..
  - MHACAHHHHAA
  - MHHHHHHGT..
  - MTLPAPAL...
