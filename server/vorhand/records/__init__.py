"""Games as the International Skat Server (ISS) records them."""
