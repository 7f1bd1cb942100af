"""The aiohttp application: the page, the socket, and the limits around them."""
