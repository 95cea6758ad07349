name: Fighter
paint: {hull: "#aebccb", trim: "#5fd0f0"}
grid:
  - DRP..
  - .HCLR
  - DRP..
