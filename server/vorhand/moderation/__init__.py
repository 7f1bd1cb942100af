"""Reports, blocks, and the sanctions that the operator imposes."""
