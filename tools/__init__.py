"""Benchmarks and other development tools. Run each as `python -m tools.NAME`."""
