"""The deployment files and the operations page keep up with the server."""

import re
from typing import get_args

from tests.support.server_process import ROOT
from vorhand.cli.serve import serve
from vorhand.hosting import metrics
from vorhand.web.gate import Access
from vorhand_protocol.personal import Notice

PAGE = ROOT / "docs/operations.md"
FOR_THE_OPERATOR = {"/healthz", "/readyz", "/metrics"}


def test_the_page_names_every_option_and_metric():
    names = [option.opts[0] for option in serve.params]
    names += [m.describe()[0].name for m in vars(metrics).values() if hasattr(m, "_name")]
    assert [name for name in names if f"`{name}" not in PAGE.read_text()] == []


def test_every_variable_in_the_deployment_files_means_something():
    known = {option.envvar for option in serve.params} | {"VORHAND_SITE", "VORHAND_UPSTREAMS"}
    for pattern in ("Dockerfile", "Caddyfile", "env.example", "**/*.yaml", "systemd/*"):
        for file in (ROOT / "deploy").glob(pattern):
            assert set(re.findall(r"VORHAND_\w+", file.read_text())) <= known, file


async def test_the_ingress_lets_through_every_public_route_and_no_other(start_site):
    site = await start_site(Access(notices=dict.fromkeys(get_args(Notice), "text")))
    routes = {
        resource.canonical.partition("/{")[0] for resource in site.server.app.router.resources()
    }
    ingress = (ROOT / "deploy/kubernetes/ingress.yaml").read_text()
    assert set(re.findall(r"path: ([^\s,]+)", ingress)) == routes - FOR_THE_OPERATOR
