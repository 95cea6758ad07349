# Each colour has one meaning, and always comes with a word or a shape that says the same.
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
