"""Export, erasure and retention, over whatever stored kinds they are given."""
