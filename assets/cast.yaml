# Who can speak on comms in any scenario. A scenario or a campaign adds its own under `cast`.
cast:
  - {id: oda, name: Oda Marrow, role: chief surveyor, colour: "#86e3a4"}
  - {id: wick, name: Wick, role: your engineer, colour: "#5fe3f0"}
  - {id: bel, name: Bel Tarrant, role: hauler skipper, colour: "#f2b880"}
  - {id: crake, name: Commodore Crake, role: Assay Company, colour: "#ff8a7a"}
  - {id: venn, name: Lieutenant Venn, role: gunnery officer, colour: "#c79bff"}
