"""What is asked over plain HTTP: uploads, the rooms' API and the cookie."""
