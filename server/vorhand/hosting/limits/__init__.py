"""What one address may cost in storage and in time."""
