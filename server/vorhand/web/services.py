"""What all sockets and HTTP requests of one process share."""

import asyncio

from aiohttp import web

from vorhand.accounts.service import Accounts
from vorhand.hosting.hub import Hub
from vorhand.hosting.limits.allowances import Allowances
from vorhand.hosting.limits.payers import Payers
from vorhand.hosting.privacy.retention import keep_sweeping
from vorhand.hosting.tasks import spawn
from vorhand.moderation.service import Moderation
from vorhand.operating.service import Operating
from vorhand.stored_kinds import stored_kinds
from vorhand.web.addresses import Addresses
from vorhand.web.analysis_queue import AnalysisQueue
from vorhand.web.settings import WebSettings

FINISH_COMMITS_WITHIN = 1.0
# Addresses are looked over in this many groups, since thousands at once would hold up moves.
ADDRESS_GROUPS = 60


class Services:
    def __init__(self, hub: Hub, settings: WebSettings) -> None:
        self.hub = hub
        self.settings = settings
        self.limits = limits = settings.limits
        self.addresses = Addresses(settings.proxies)
        self.payers = hub.rooms.sponsors.payers = Payers(limits.pools(), limits.time_share)
        self.stored_kinds = stored_kinds(hub)
        self.accounts = Accounts(hub)
        self.operating = Operating(hub)
        self.moderation = Moderation(hub, self.payers)
        self.analyses = AnalysisQueue(limits)
        # Rate limits: `chat` for each person, the others for each address.
        self.chat = Allowances(limits.chat)
        self.connections = Allowances(limits.connections)
        self.api_reads = Allowances(limits.api)
        self.guesses = Allowances(limits.guesses)
        # The server is stopping, and takes no new connection, request or move.
        self.is_draining = False
        self._tasks: list[asyncio.Task[None]] = []
        self.operating.on_change.append(
            lambda: self.moderation.set_operators(self.operating.operators)
        )

    async def start(self) -> None:
        await self.operating.read()
        sweeping = keep_sweeping(self.stored_kinds, self.hub.logs, self.hub.settings.retention)
        chores = self._keep_forgetting(), self.operating.keep_reading(), sweeping
        self._tasks = [spawn(each) for each in chores]

    async def drain(self) -> None:
        self.is_draining = True
        self.analyses.stop()
        await self.hub.logs.committer.finish(FINISH_COMMITS_WITHIN)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.accounts.close()
        self.moderation.close()
        await self.hub.close()

    async def _keep_forgetting(self) -> None:
        """Drops the rate limits of those who have gone, which would fill the memory."""
        by_person = self.chat, self.analyses.by_person
        by_address = self.connections, self.api_reads, self.guesses
        while True:
            addresses = list(self.payers.addresses)
            for group in range(ADDRESS_GROUPS):
                await asyncio.sleep(self.limits.silence / ADDRESS_GROUPS)
                for address in addresses[group::ADDRESS_GROUPS]:
                    self.payers.forget_unused(address)
            for allowances in (*by_person, *by_address):
                allowances.forget_full()


SERVICES = web.AppKey("services", Services)
