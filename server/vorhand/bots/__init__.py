"""Computer players. They run in worker processes and know only what their seat has seen."""
