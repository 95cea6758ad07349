"""Scripted players of Frontier, and states to measure it on."""
