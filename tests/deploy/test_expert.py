"""The expert is compiled once, and a server without it says so."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.commands import vorhand_in_new_python
from tests.support.server_process import ROOT, ServerProcess
from tests.support.sockets import eventually, is_finished, play_on
from vorhand.bots import machine_code
from vorhand_protocol import errors
from vorhand_protocol.client import Client
from vorhand_protocol.replays import GetHint, Hinted
from vorhand_protocol.table import Options

# As a user who may write nowhere. The tests may run as root, whom no file mode stops.
LOAD_READ_ONLY = """
import os, tempfile
def refuse(*_, **__):
    raise PermissionError
access = os.access
os.access = lambda path, mode: not mode & os.W_OK and access(path, mode)
tempfile.TemporaryFile = refuse
from vorhand.bots.solver import point_search
from vorhand.bots.expert import network
found = [f.stats for m in (point_search, network) for f in vars(m).values() if hasattr(f, "stats")]
assert found and all(each.cache_hits and not each.cache_misses for each in found)
"""
NAME_THE_FOLDERS = """
from vorhand.bots.machine_code import EXPERT, SOLVER, folder_of
print(folder_of(SOLVER).name, folder_of(EXPERT).name)
"""
WITHOUT_NUMBA = {
    "missing": (
        "sitecustomize.py",
        "import sys; sys.modules['numba'] = sys.modules['numpy'] = None",
    ),
    "broken": ("numba.py", "raise ImportError('no LLVM')"),
}


async def test_what_was_compiled_at_installation_loads_from_a_read_only_one():
    assert (await vorhand_in_new_python("compile")).returncode == 0
    subprocess.run([sys.executable, "-c", LOAD_READ_ONLY], check=True)  # noqa: ASYNC221


async def test_the_first_start_compiles_without_being_asked(tmp_path, monkeypatch):
    await vorhand_in_new_python("compile")
    # All but the note that it is complete, to spare the test the time.
    for package in (machine_code.SOLVER, machine_code.EXPERT):
        folder = machine_code.folder_of(package)
        (tmp_path / folder.name).mkdir()
        for file in folder.glob("*.nb?"):
            (tmp_path / folder.name / file.name).write_bytes(file.read_bytes())
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    with ServerProcess(tmp_path):
        await eventually(lambda: len(list(tmp_path.glob("*/complete"))) == 2)


@pytest.mark.parametrize("changed", ["vorhand/skat/cards.py", "vorhand_protocol/game.py"])
def test_code_compiled_under_other_rules_is_not_used(tmp_path, changed):
    def folders():
        command = [sys.executable, "-c", NAME_THE_FOLDERS]
        return set(subprocess.check_output(command, cwd=tmp_path).split())

    compiled = shutil.ignore_patterns("__pycache__")
    for source in (ROOT / "server/vorhand", ROOT / "protocol/vorhand_protocol"):
        shutil.copytree(source, tmp_path / source.name, ignore=compiled)
    before = folders()
    assert folders() == before
    with (tmp_path / changed).open("a") as file:
        file.write("CHANGED = True\n")
    assert folders().isdisjoint(before)


@pytest.mark.parametrize("file", ["Dockerfile", "systemd/install-release"])
def test_the_shipped_installations_compile(file):
    assert "vorhand compile" in (ROOT / "deploy" / file).read_text().replace('"', "")


@pytest.mark.parametrize("numba", WITHOUT_NUMBA)
async def test_without_numba_beginners_play_under_their_own_name(tmp_path, monkeypatch, numba):
    name, source = WITHOUT_NUMBA[numba]
    (tmp_path / name).write_text(source)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with ServerProcess(tmp_path, "--bot-delay", 0) as server:
        async with Client(server.url) as player:
            await player.open("Anna", Options(rounds=1), computers=2, level="expert")
            view = await play_on(player, lambda view: view.prompt and view.trick)
            assert [each.level for each in view.players] == [None, "beginner", "beginner"]
            with pytest.raises(errors.Refused) as refusal:
                await player._ask(GetHint("hint"), Hinted)
            assert refusal.value.reason == errors.NoExpert()
            await play_on(player, is_finished)
    assert "numba is not installed" in server.log.read_text()
    assert '"error"' not in server.log.read_text()
    arena = await vorhand_in_new_python("arena", "club", "beginner")
    assert arena.returncode and "needs numba" in arena.stderr and "Traceback" not in arena.stderr
