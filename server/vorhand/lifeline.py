"""Keeps child processes from outliving a parent that was killed."""

import multiprocessing
import os
import signal
import threading


def end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None

    def wait() -> None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=wait, daemon=True).start()
