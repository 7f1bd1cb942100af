"""The expert: small networks fitted to self-play, and search over sampled deals."""
