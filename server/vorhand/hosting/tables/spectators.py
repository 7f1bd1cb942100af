"""Spectators who share one view. They are served after the players, in short slices."""

import asyncio

from vorhand.hosting.tables.viewer import Viewer
from vorhand.hosting.tasks import spawn

# Sockets written to in one turn of the event loop. A move takes about eight turns, and is delayed
# by one slice in each.
SLICE = 25


class SpectatorGroup:
    def __init__(self) -> None:
        # For each viewer, the number of the first frame sent after they joined.
        self.viewers: dict[Viewer, int] = {}
        self._frames: list[bytes] = []
        # The author of each chat frame, by its index in `_frames`.
        self._authors: dict[int, str] = {}
        self._count = 0
        self._is_serving = False

    def add(self, viewer: Viewer) -> None:
        self.viewers[viewer] = self._count

    def send(self, frame: bytes, author: str = "") -> None:
        if author:
            self._authors[len(self._frames)] = author
        self._count += 1
        self._frames.append(frame)
        if not self._is_serving:
            self._is_serving = True
            spawn(self._serve())

    async def _serve(self) -> None:
        # Frames that arrive during one pass are joined for the next, which saves writes under load.
        while self._frames:
            frames, self._frames = self._frames, []
            authors, self._authors = self._authors, {}
            first, everything = self._count - len(frames), b"".join(frames)
            for served, viewer in enumerate(list(self.viewers), 1):
                start = self.viewers.get(viewer)
                if start is not None and authors and viewer.blocked:
                    news = range(max(start - first, 0), len(frames))
                    if heard := [frames[n] for n in news if authors.get(n) not in viewer.blocked]:
                        viewer.outlet.send(b"".join(heard))
                elif start is not None:
                    viewer.outlet.send(
                        everything if start <= first else b"".join(frames[start - first :])
                    )
                if served % SLICE == 0:
                    await asyncio.sleep(0)
        self._is_serving = False
