"""What all sockets and HTTP requests of one process share."""

import asyncio

from aiohttp import web

from vorhand.accounts.passwords import Passwords
from vorhand.accounts.service import keep_accounts_up_to_date
from vorhand.accounts.sessions import Sessions
from vorhand.hosting.hub import Hub
from vorhand.hosting.limits.allowances import Allowances
from vorhand.hosting.limits.payers import Payers
from vorhand.hosting.privacy.retention import keep_sweeping
from vorhand.hosting.tables.storage import table_id_of
from vorhand.moderation.service import Moderation
from vorhand.operating.service import Operating
from vorhand.stored_kinds import stored_kinds
from vorhand.web.addresses import Addresses
from vorhand.web.analysis_queue import AnalysisQueue
from vorhand.web.settings import WebSettings

FINISH_COMMITS_WITHIN = 1.0
# Addresses are looked over in this many groups, since thousands at once would hold up moves.
ADDRESS_GROUPS = 60
LONG_READS_AT_ONCE = 4


class Services:
    def __init__(self, hub: Hub, settings: WebSettings) -> None:
        self.hub = hub
        self.settings = settings
        self.limits = limits = settings.limits
        self.addresses = Addresses(settings.proxies)
        self.payers = hub.rooms.sponsors.payers = Payers(limits.pools(), limits.time_share)
        self.stored_kinds = stored_kinds(hub)
        self.sessions = Sessions(hub)
        self.passwords = Passwords()
        # Profiles and seasons wait their turn, so that they cannot crowd out the tables.
        self.long_reads = asyncio.Semaphore(LONG_READS_AT_ONCE)
        self.operating = Operating(hub)
        self.moderation = Moderation(hub, self.payers)
        # Two queues, so that a hint does not wait while a series is graded.
        self.analyses, self.hints = AnalysisQueue(limits), AnalysisQueue(limits)
        # By person, at whichever address.
        self.chat = Allowances(limits.chat)
        # The server is stopping, and takes no new connection, request or move.
        self.is_draining = False
        self.operating.on_change.append(
            lambda: self.moderation.set_operators(self.operating.operators)
        )

    async def start(self) -> None:
        await self.operating.start()
        self.hub.run_until_closed(
            self.sessions.keep_rechecking(),
            self.moderation.keep_reloading(),
            self.operating.keep_reading(),
            self._keep_forgetting(),
            keep_accounts_up_to_date(self.hub.store, self.hub.settings.tick),
            keep_sweeping(self.stored_kinds, self.hub.logs, self.hub.settings.retention),
        )

    async def announce(self, owner: str) -> None:
        """Has every process take in a change that was written straight to the store."""
        if (table_id := table_id_of(owner)) != owner:
            self.hub.tables.reread_everywhere(table_id)
        else:
            self.hub.logs.peers.announce(owner)
            await self.moderation.announce(owner)

    async def drain(self) -> None:
        self.is_draining = True
        self.analyses.stop()
        self.hints.stop()
        await self.hub.logs.committer.finish(FINISH_COMMITS_WITHIN)

    async def close(self) -> None:
        await self.operating.stop()
        await self.hub.close()
        self.passwords.close()

    async def _keep_forgetting(self) -> None:
        """Drops the rate limits of those who have gone, which would fill the memory."""
        while True:
            addresses = list(self.payers.addresses)
            for group in range(ADDRESS_GROUPS):
                await asyncio.sleep(self.limits.silence / ADDRESS_GROUPS)
                for address in addresses[group::ADDRESS_GROUPS]:
                    self.payers.forget_unused(address)
            self.chat.forget_full()
            self.analyses.by_person.forget_full()
            self.hints.by_person.forget_full()


SERVICES = web.AppKey("services", Services)
