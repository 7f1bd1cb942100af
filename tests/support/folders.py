"""Folders for stores whose tests are not about the disk."""

import os
import tempfile

MEMORY = "/dev/shm"
# More than a container has by default, which would be too little.
ROOM_NEEDED = 2**30


def folder_in_memory():
    """On disk, the sync of each commit costs more than the commit."""
    room = os.statvfs(MEMORY) if os.access(MEMORY, os.W_OK) else None
    has_room = room is not None and room.f_bavail * room.f_frsize >= ROOM_NEEDED
    return tempfile.TemporaryDirectory(prefix="vorhand-", dir=MEMORY if has_room else None)
