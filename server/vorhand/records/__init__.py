"""Files: records of the International Skat Server (ISS), score lists and entry lists."""
