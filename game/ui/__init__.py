"""Screens, and the input that drives them."""
