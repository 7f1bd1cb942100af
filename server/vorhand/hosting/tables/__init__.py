"""Live tables: taking moves, telling viewers, and acting for seats that nobody plays."""
