"""What one socket follows: at most one table, one room, one score sheet and one group."""

from vorhand.hosting.frames import Outlet
from vorhand.hosting.groups.belonging import Belonging, Watch, Watches
from vorhand.hosting.groups.storage import GroupDocument
from vorhand.hosting.rooms.followers import Follower, Followers
from vorhand.hosting.tables.live_table import LiveTable
from vorhand.hosting.tables.viewer import Viewer
from vorhand.web.group_follower import GroupFollower
from vorhand.web.sheet_reader import SheetReader


class Following:
    def __init__(self) -> None:
        self.table: tuple[LiveTable, Viewer] | None = None
        self.room: tuple[Followers, Follower] | None = None
        self.sheet: SheetReader | None = None
        self.group: GroupFollower | None = None
        # Tells the socket when the table, sheet or room of its last `get_group_of` changes group.
        self.watch: tuple[Watches, Watch] | None = None

    def enter_table(self, live: LiveTable, viewer: Viewer) -> None:
        self.leave_table()
        self.table = live, viewer
        live.enter(viewer)

    def leave_table(self) -> None:
        if self.table is not None:
            (live, viewer), self.table = self.table, None
            live.leave(viewer)

    def enter_room(self, followers: Followers, follower: Follower) -> None:
        self.leave_room()
        self.room = followers, follower
        followers.add(follower)

    def leave_room(self) -> None:
        if self.room is not None:
            (followers, follower), self.room = self.room, None
            followers.remove(follower)

    def enter_sheet(self, reader: SheetReader) -> None:
        self.leave_sheet()
        self.sheet = reader
        reader.document.listeners.add(reader.show)

    def leave_sheet(self) -> None:
        if self.sheet is not None:
            reader, self.sheet = self.sheet, None
            reader.document.listeners.remove(reader.show)

    def enter_group(self, document: GroupDocument, outlet: Outlet, identity: str) -> None:
        self.leave_group()
        self.group = GroupFollower(document, outlet, identity)

    def leave_group(self) -> None:
        if self.group is not None:
            self.group.leave()
            self.group = None

    async def begin_watch(self, watches: Watches, watch: Watch) -> Belonging:
        self.end_watch()
        self.watch = watches, watch
        return await watches.begin(watch)

    def end_watch(self) -> None:
        if self.watch is not None:
            (watches, watch), self.watch = self.watch, None
            watches.end(watch)

    def leave_all(self) -> None:
        self.end_watch()
        self.leave_group()
        self.leave_table()
        self.leave_room()
        self.leave_sheet()
