"""The flight computer. Reads the simulation and produces commands."""
