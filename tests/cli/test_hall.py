"""`vorhand hall`"""

import locale
import subprocess
import urllib.request
from types import SimpleNamespace

import pytest
from ifaddr import IP

from tests.support.commands import command_line, plain_environment
from vorhand.cli import hall, listening
from vorhand.cli.system_language import system_language
from vorhand.records.languages import VOCABULARIES
from vorhand.web import addresses


def test_it_opens_the_browser_speaks_german_and_tells_a_second_start_why_not(tmp_path):
    # This browser prints its address among the command's own lines.
    environment = plain_environment() | {"LANGUAGE": "de", "BROWSER": "echo Browser %s"}
    # It has no "Ł".
    environment["PYTHONIOENCODING"], data = "cp850", tmp_path / "Łodz"
    options = {"env": environment, "encoding": "cp850", "stdout": subprocess.PIPE}
    command = command_line("hall", "--host", "127.0.0.1", "--data", data, "--port")
    with subprocess.Popen([*command, "0"], **options) as server:
        try:
            first = server.stdout.readline()
            assert first.startswith("Vorhand läuft")
            url = first.split()[-1]
            said = {}
            while not {"Browser", "Handys"} <= said.keys():
                label, _, rest = next(server.stdout).strip().partition(" ")
                said[label] = rest
            assert said["Browser"] == f"{url}#/rooms" and said["Handys"].endswith("ohne --host.")
            assert said["Datenordner:"] == str(tmp_path / "\\u0141odz")
            assert (
                "Preisskat im Saal" in urllib.request.urlopen(said["Checkliste:"]).read().decode()
            )
            port = url.rstrip("/").rpartition(":")[2]
            second = subprocess.run([*command, port], stderr=subprocess.PIPE, **options)
            assert second.returncode == 1 and "in einem anderen Fenster" in second.stderr
            backup = command_line("backup", data / "stick.backup", "--data", data)
            assert subprocess.run(backup, **options).stdout.startswith("Gesichert")
        finally:
            server.terminate()
        assert "Alles ist gespeichert" in server.stdout.read()
    assert server.returncode == 0


def test_the_address_for_phones_is_printed_whenever_it_changes(monkeypatch, capsys):
    words, steps = VOCABULARIES["en"].hall_words, hall.print_new_addresses("0.0.0.0", 8000)
    monkeypatch.setattr(hall, "WORDS", words)

    def printed_with(*own):
        monkeypatch.setattr(listening, "addresses_for_others", lambda: own)
        next(steps)
        return capsys.readouterr().out

    assert printed_with().strip() == words["no_network"]
    joined = printed_with("192.0.2.7")
    assert "http://192.0.2.7:8000/" in joined and joined.count("\n") > 15
    assert words["new_address"] in joined
    assert printed_with("192.0.2.7") == ""
    assert printed_with().strip() == words["no_network"]
    assert words["new_address"] not in printed_with("192.0.2.7")
    moved = printed_with("192.0.2.8", "192.0.2.9")
    assert words["new_address"] in moved and "try: http://192.0.2.9:8000/" in moved


def test_the_wifi_comes_before_virtual_machines_and_vpns(monkeypatch):
    own = {
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "docker0": "172.17.0.1",
        "lo": "127.0.0.1",
        "Ethernet": "169.254.3.4",
        "Intel(R) Wi-Fi 6": "10.0.0.23",
    }
    cards = [SimpleNamespace(nice_name=name, ips=[IP(ip, 24, name)]) for name, ip in own.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: cards)
    assert addresses.addresses_for_others() == ["10.0.0.23", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("variables", "system", "language"),
    [
        ({"LANG": "de_AT.UTF-8"}, "C", "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "C", "en"),
        ({"LANG": "en_GB.UTF-8", "LANGUAGE": "fr:de:en"}, "C", "de"),
        ({"LANG": "fr_FR.UTF-8"}, "de_DE", "en"),
        ({}, "German_Switzerland.1252", "de"),
        ({}, "de-DE", "de"),
        ({}, "English_Germany.1252", "en"),
    ],
)
def test_the_systems_language(monkeypatch, variables, system, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr(locale, "setlocale", lambda category: system)
    assert system_language() == language
