"""The real Caddy on loopback, with the shipped Caddyfile."""

import contextlib
import os
import subprocess

from tests.support.server_process import ROOT

DEPLOY = ROOT / "deploy"
# Caddy's own certificate authority stands in for a public one, and is trusted by these tests alone.
ON_LOOPBACK = f"""{{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
    ocsp_stapling off
}}
import "{DEPLOY / "Caddyfile"}"
"""


@contextlib.contextmanager
def caddy(folder, site, servers):
    (folder / "Caddyfile").write_text(ON_LOOPBACK)
    environment = {
        "PATH": os.environ["PATH"],
        **dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder)),
        "VORHAND_SITE": site,
        "VORHAND_UPSTREAMS": " ".join(f"127.0.0.1:{server.port}" for server in servers),
    }
    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=environment, stderr=log) as process,
    ):
        try:
            yield process
        finally:
            process.kill()
