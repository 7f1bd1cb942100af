"""Installed outside the checkout, on a PATH without Node or Redis, the server works."""

import re
import shutil
import subprocess
import urllib.request
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
MANUAL = ("manual/de/hall", "manual/en/images/table.png", "manual/style.css")


def run(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, **options)


@pytest.mark.timeout(900)
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_server_serves_the_whole_page(tmp_path, monkeypatch, source):
    checkout, environment = tmp_path / "checkout", tmp_path / "environment"
    run("git", "clone", ROOT, checkout)
    venv.create(environment, with_pip=True)
    programs = environment / "bin"
    for needed in ("git", "sh", "uname"):
        (programs / needed).symlink_to(shutil.which(needed))
    monkeypatch.setenv("PATH", str(programs))
    # Most of pip's time would go into byte-compiling modules that are never imported.
    monkeypatch.setenv("PIP_COMPILE", "0")
    monkeypatch.chdir(tmp_path)
    if source == "wheel":
        run("pip", "wheel", "--no-deps", checkout)
        [wheel] = tmp_path.glob("*.whl")
        with zipfile.ZipFile(wheel) as packed:
            names = packed.namelist()
        assert "vorhand/bots/expert/model.npz" in names
        assert [name for name in names if re.search("^tools/|training|generate_", name)] == []
        run("pip", "install", wheel)
    else:
        run("pip", "install", f"git+{checkout.as_uri()}")
    shutil.rmtree(checkout)

    command = ["vorhand", "serve", "--port", "0", "--data", "data"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[-1]
            page = urllib.request.urlopen(url).read().decode()
            links = re.findall(r'(?:src|href)="([^"]+)"', page)
            assert any(link.endswith(".js") for link in links)
            for link in [*links, "assets/licenses.txt", *MANUAL]:
                assert "//" not in link
                assert urllib.request.urlopen(url + link.lstrip("/")).read()
            run("vorhand", "load", url, "--tables", 1, "--games", 1)
        finally:
            server.terminate()
    assert server.returncode == 0
