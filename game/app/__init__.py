"""The entry point: command line, window and frame loop."""
