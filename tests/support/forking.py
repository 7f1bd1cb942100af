"""Child processes that skip Python's imports, which take longer than most tests."""

import multiprocessing

# The collector's threshold in tests and their children. Python's 700 make it run all the time.
YOUNG_OBJECTS = 100_000
FORKING = multiprocessing.get_context("forkserver")
FORKING.set_forkserver_preload(["tests.support.preloaded"])
