"""The deployment files and the operations page keep up with the server."""

import re
import shutil
import subprocess
from typing import get_args

import pytest
from packaging.requirements import Requirement

from tests.support.server_process import ROOT
from vorhand.cli.serve import serve
from vorhand.hosting import metrics
from vorhand.store.redis.requirements import ACL_RULES
from vorhand.store.redis.url import read_url
from vorhand.web.settings import WebSettings
from vorhand_protocol.personal import Notice

PAGES = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs/hosting").glob("*.md"))
FOR_THE_OPERATOR = {"/healthz", "/readyz", "/metrics"}


def test_the_pages_name_every_option_and_metric():
    names = [option.opts[0] for option in serve.params]
    names += [m.describe()[0].name for m in vars(metrics).values() if hasattr(m, "_name")]
    assert [name for name in names if f"`{name}" not in PAGES] == []


def test_every_variable_in_the_deployment_files_means_something():
    known = {option.envvar for option in serve.params} | {"VORHAND_SITE", "VORHAND_UPSTREAMS"}
    for pattern in ("Dockerfile", "Caddyfile", "env.example", "**/*.yaml", "systemd/*"):
        for file in (ROOT / "deploy").glob(pattern):
            assert set(re.findall(r"VORHAND_\w+", file.read_text())) <= known, file


async def test_the_ingress_lets_through_every_public_route_and_no_other(start_site):
    site = await start_site(WebSettings(notices=dict.fromkeys(get_args(Notice), "text")))
    paths = [resource.canonical for resource in site.server.app.router.resources()]
    # The ingress goes by prefixes, to which a final slash makes no difference.
    routes = {path.partition("/{")[0].rstrip("/") or "/" for path in paths}
    ingress = (ROOT / "deploy/kubernetes/ingress.yaml").read_text()
    assert set(re.findall(r"path: ([^\s,]+)", ingress)) == routes - FOR_THE_OPERATOR


def test_the_steps_for_systemd_keep_other_users_out_of_redis(tmp_path):
    steps = re.findall(r"^(?:password=|(?:echo|sed) .*\$password).*", PAGES, re.M)
    shutil.copy(ROOT / "deploy/systemd/vorhand.env", tmp_path)
    subprocess.run(
        ["sh", "-ec", re.sub(r"/etc/\w+/", "", "\n".join(steps))], cwd=tmp_path, check=True
    )
    setting, password = (tmp_path / "redis.conf").read_text().split()
    url = re.search("VORHAND_REDIS=(.*)", (tmp_path / "vorhand.env").read_text())[1]
    assert (setting, len(password)) == ("requirepass", 48)
    assert read_url(url).server.options["password"] == password


def test_the_pages_give_the_rights_that_the_store_is_tested_with():
    assert ACL_RULES in " ".join(PAGES.split())


@pytest.mark.parametrize(
    ("file", "pattern"),
    [
        ("compose.yaml", r"\n  public:\n(    .*\n)*    enable_ipv6: true"),
        ("kubernetes/ingress.yaml", r"\nspec:\n(  .*\n)*  ingressClassName: \w"),
        ("kubernetes/server.yaml", r"readinessProbe:\s+httpGet: {path: /healthz"),
    ],
)
def test_visitors_are_let_in_and_told_apart(file, pattern):
    assert re.search(pattern, (ROOT / "deploy" / file).read_text())


@pytest.mark.parametrize(
    ("system", "machine", "has_wheel"),
    [
        ("linux", "x86_64", True),
        ("linux", "aarch64", True),
        ("darwin", "arm64", True),
        ("win32", "AMD64", True),
        ("darwin", "x86_64", False),
        ("linux", "armv7l", False),
    ],
)
@pytest.mark.parametrize("file", ["pyproject.toml", "requirements.lock"])
def test_numba_is_asked_for_only_where_it_has_wheels(file, system, machine, has_wheel):
    [line] = re.findall(r'numba[>=]=[^"\n]+', (ROOT / file).read_text())
    platform = {"sys_platform": system, "platform_machine": machine}
    assert Requirement(line).marker.evaluate(platform) == has_wheel
