"""The plotting table: turn-based vector movement, in inches. Places and vectors are complex numbers."""
