"""WebSockets: accepting them, reading their frames within the limits, and writing."""
