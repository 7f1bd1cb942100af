"""The server shows all of the players' manual, and no link in it leads nowhere."""

from pathlib import Path
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from bs4 import BeautifulSoup

PLAYING = Path(__file__).parents[2] / "docs/playing"


async def test_every_page_picture_and_anchor_is_reached_from_the_contents(site):
    reached, anchors, wanted = ["/manual/de/"], set(), set()
    for path in reached:
        answer = await site.http.get(path)
        assert answer.status == 200, path
        if answer.content_type != "text/html":
            continue
        page = BeautifulSoup(await answer.text(), "html.parser")
        assert page.title.text == page.h1.text and "|---" not in page.main.text
        assert not page.select("[style]"), "the content security policy would block it"
        anchors |= {(path, each["id"]) for each in page.select("[id]")}
        for each in page.select("[href], [src]"):
            target, anchor = urldefrag(urljoin(path, each.get("href") or each["src"]))
            if target.startswith("/") and target != "/":
                wanted |= {(target, unquote(anchor))} if anchor else set()
                reached += [target] * (target not in reached)
    assert wanted and wanted <= anchors
    # The style is the one file that `docs/playing` does not have.
    assert len(reached) == sum(path.is_file() for path in PLAYING.rglob("*")) + 1


async def test_a_link_out_of_the_manual_becomes_the_path_of_its_page(site):
    page = BeautifulSoup(
        await (await site.http.get("/manual/en/tournaments")).text(), "html.parser"
    )
    assert "other limits (docs/protocol/rooms.md)" in page.main.text


async def test_the_bare_address_leads_to_the_readers_language(site):
    for path in ("/manual", "/manual/"):
        for wanted, shown in {"fr, DE-at;q=0.8,en;q=0.5": "de", "en,de": "en", "": "en"}.items():
            answer = await site.http.get(path, headers={"Accept-Language": wanted})
            assert (answer.status, answer.url.path) == (200, f"/manual/{shown}/")


@pytest.mark.parametrize("path", ["fr/", "en/nothing", "en/hall.md", "en/images/", "/etc/passwd"])
async def test_what_is_no_part_of_the_manual_is_not_found(site, path):
    assert (await site.http.get(f"/manual/{path}")).status == 404
