"""Seeded flights that put the pilots to their targets. Tests fly a few; `python -m tools.trials` flies all."""
