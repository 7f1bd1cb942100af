"""The handlers of a socket's requests, a module for each subject. `dispatch` is the way in."""
