"""One WebSocket, from its handshake to what it follows."""
