"""The messages that Vorhand's server and its clients exchange."""

VERSION = 1
