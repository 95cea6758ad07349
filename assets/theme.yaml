# Each colour has one meaning, and always comes with a word or a shape that says the same.
usual:
  text: "#e6eef6"
  dim: "#9aabbd"     # labels
  faint: "#5a7089"   # guides: the band, the reach
  panel: "#080d17"
  edge: "#2b3f52"
  own: "#5fe3f0"     # your ship, its path and its autopilot
  goal: "#ffb84d"    # objectives, and keys to press
  target: "#f0f4b0"  # what is selected
  plan: "#c79bff"    # a planned burn
  danger: "#ff6257"
  good: "#86e3a4"
  dust: "#c9ab84"

# The colours that carry meaning stay apart for each of the three kinds of colour blindness.
colour_blind:
  text: "#e6eef6"
  dim: "#9aabbd"
  faint: "#5a7089"
  panel: "#080d17"
  edge: "#2b3f52"
  own: "#3ad7fd"
  goal: "#ffd400"
  target: "#ffffff"
  plan: "#8a70ff"
  danger: "#f2551c"
  good: "#9aca98"
  dust: "#a8906e"
