"""The Frontier game as it is drawn: in space, on the HUD and on its pages."""
