# Icons, each an SVG path on a square of 20. `fill` is painted solid and `line` is stroked.
# One with a `colour` always has it; the rest take the colour of the text beside them.
icons:
  water: {colour: "#58b4ff", fill: "M10 1C12 5 16 9 16 13A6 6 0 0 1 4 13C4 9 8 5 10 1Z"}
  volatiles: {colour: "#8fe08a", fill: "M2 13a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M9 5.5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M13 14a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"}
  metals: {colour: "#c2ccd8", fill: "M0.5 17L2.5 11H8L9.5 17ZM10.5 17L12 11H17.5L19.5 17ZM5.5 9.5L7.2 3.5H12.8L14.5 9.5Z"}
  nobles: {colour: "#ffd45e", fill: "M5.5 3H14.5L18.5 7.5H1.5ZM1.7 9H18.3L10 18.5Z"}
  fissiles: {colour: "#ff8f6b", fill: "M10 11L5.5 3.2A9 9 0 0 1 14.5 3.2ZM10 11H19A9 9 0 0 1 14.5 18.8ZM10 11L5.5 18.8A9 9 0 0 1 1 11Z"}
  antimatter: {colour: "#e58cff", fill: "M10 0L12.3 7.7L20 10L12.3 12.3L10 20L7.7 12.3L0 10L7.7 7.7Z"}
  research: {colour: "#6fe8dc", fill: "M6.8 11H13.2L17 18H3Z", line: "M6.5 2H13.5M8 2V8.5L3 18H17L12 8.5V2"}
  credits: {colour: "#f4e2c4", line: "M2 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0M12.8 7.5A3.7 3.7 0 1 0 12.8 12.5"}
  control: {fill: "M7.5 10a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0", line: "M10 1.5L17.5 5.7V14.3L10 18.5L2.5 14.3V5.7Z"}
  interface: {line: "M1.5 18.5Q10 13.5 18.5 18.5M6.5 2V12M3.5 9L6.5 12L9.5 9M13.5 12V2M10.5 5L13.5 2L16.5 5"}
  orbit: {fill: "M6.5 10a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", line: "M2 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0"}
  lagrange: {fill: "M8.2 12a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0", line: "M10 2.5L18.5 17H1.5Z"}
  debris: {colour: "#c9ab84", fill: "M2 5L7 2L9 7L4 9ZM12 3L16 4L14 8ZM9 12L14 10L18 14L13 18ZM3 13L6 13L5 17Z"}
  station: {fill: "M0 5H5V15H0ZM15 5H20V15H15ZM7 7H13V13H7ZM4 9.2H16V10.8H4ZM9.2 2H10.8V18H9.2Z"}
  base: {fill: "M2 15A7 7 0 0 1 16 15ZM0 16H20V18H0ZM16.5 4H18V15H16.5Z"}
  site: {fill: "M6 2L17 6L6 10Z", line: "M5.5 2V18M2 18H10"}
  probe: {fill: "M10 5.5L14.5 10L10 14.5L5.5 10Z", line: "M2 7L7 2M13 18L18 13M4.5 4.5L15.5 15.5"}
  mine: {line: "M3 18L13.5 6M5 4Q14 2 17.5 13"}
  lab: {fill: "M6.8 11H13.2L17 18H3Z", line: "M6.5 2H13.5M8 2V8.5L3 18H17L12 8.5V2"}
  defence: {fill: "M10 1L17.5 4V10Q17 16 10 19Q3 16 2.5 10V4Z"}
  shipyard: {line: "M5 18V3H18M5 8L10 3M15 3V9M12.5 9H17.5V13H12.5ZM1.5 18H9"}
  collector: {fill: "M10 4L11.5 8.5L16 10L11.5 11.5L10 16L8.5 11.5L4 10L8.5 8.5Z", line: "M5 2.5Q-2 10 5 17.5M15 2.5Q22 10 15 17.5"}
  contract: {line: "M4 2H16V18H4ZM7 6.5H13M7 10H13M7 13.5H10.5"}
  done: {line: "M3 10.5L8 15.5L17 5"}
  locked: {fill: "M3.5 9H16.5V18.5H3.5Z", line: "M6.5 9V5.5a3.5 3.5 0 0 1 7 0V9"}
  warning: {fill: "M9 7.5H11V12.5H9ZM9 13.7H11V15.5H9Z", line: "M10 2L19 17.5H1Z"}
  goal: {fill: "M10 1L12.6 7.2L19.3 7.7L14.2 12.1L15.8 18.7L10 15.2L4.2 18.7L5.8 12.1L0.7 7.7L7.4 7.2Z"}
  clock: {line: "M2 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0M10 5V10L13.5 12.5"}
  down: {fill: "M4 7H16L10 15Z"}
