"""The tick: gravity, bodies, ships and contacts."""
