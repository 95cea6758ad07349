"""The plotting table's screens."""
