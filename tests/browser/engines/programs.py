"""Starts and ends the programs that a browser needs."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager


@contextmanager
def running(name, *arguments, home, stdout=None, **variables):
    """The program sees none of the user's settings, and its children end with it."""
    assert shutil.which(name), f"{name} is missing. scripts/install-system-packages installs it."
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home), **variables}
    command = [name, *map(str, arguments)]
    with subprocess.Popen(command, env=environment, stdout=stdout, process_group=0) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)
