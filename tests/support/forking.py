"""Child processes that skip the import of libraries, which takes longer than most tests.

They are forked from one process that has imported them. Of the server's own modules it has only the
expert, so a command that forgets an import still fails.
"""

import multiprocessing

FORKING = multiprocessing.get_context("forkserver")
FORKING.set_forkserver_preload(
    [
        *("aiohttp.web", "argon2", "bs4", "click", "python_calamine", "redis.asyncio", "tqdm"),
        *("uvloop", "websockets.asyncio.client", "vorhand.bots.analysis"),
    ]
)
