"""The plotting table, as it is seen."""
