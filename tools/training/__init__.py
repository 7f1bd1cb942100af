"""Fits the expert's networks to self-play: `python -m tools.training`."""
