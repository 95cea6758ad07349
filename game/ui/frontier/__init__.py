"""The screens of the Frontier game."""
