"""Fits the expert's networks to self-play: `python -m vorhand.bots.training`."""
