"""What fills space: rings, generated sectors and their streaming."""
