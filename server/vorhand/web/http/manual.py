"""The players' manual as web pages. The build copies it from `docs/playing`."""

import asyncio
import posixpath
import re
from functools import cache
from html import escape
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from aiohttp import web

from vorhand.web.settings import STATIC
from vorhand_protocol.sheet import Language

if TYPE_CHECKING:
    from markdown_it.token import Token

SOURCES = STATIC / "manual"
_STYLE = Path(__file__).with_name("manual.css")
_CONTENTS = "README"
_LANGUAGES = "Accept-Language"
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/manual/style.css">
<nav><a href="/">Vorhand</a>{contents}</nav>
<main>
{body}</main>
</html>
"""


def routes() -> list[web.RouteDef]:
    return [
        *(web.get(path, _to_own_language) for path in ("/manual", "/manual/")),
        web.get(r"/manual/{path:[\w/-]+(?:\.png|\.css)?}", _respond),
    ]


async def _to_own_language(request: web.Request) -> web.StreamResponse:
    """Browsers list the languages with the most wanted first."""
    wanted = (tag.strip()[:2].lower() for tag in request.headers.get(_LANGUAGES, "").split(","))
    language = next((code for code in wanted if code in get_args(Language)), "en")
    raise web.HTTPFound(f"/manual/{language}/", headers={"Vary": _LANGUAGES})


async def _respond(request: web.Request) -> web.StreamResponse:
    path, headers = request.match_info["path"], {"Cache-Control": "no-cache"}
    if path == "style.css":
        return web.FileResponse(_STYLE, headers=headers)
    if (file := (await asyncio.to_thread(_files)).get(path)) is None:
        raise web.HTTPNotFound
    if file.suffix == ".png":
        return web.FileResponse(file, headers=headers)
    page = await asyncio.to_thread(_page_at, path)
    return web.Response(text=page, content_type="text/html", headers=headers)


@cache
def _files() -> dict[str, Path]:
    """The manual's files, by their URL path below `/manual/`."""
    files = (*SOURCES.rglob("*.md"), *SOURCES.rglob("*.png"))
    return {_address_of(file.relative_to(SOURCES).as_posix()): file for file in files}


def _address_of(source: str) -> str:
    return source.removesuffix(".md").removesuffix(_CONTENTS)


@cache
def _page_at(path: str) -> str:
    # Imported here, so that a server starts no slower for a page that few open.
    from markdown_it import MarkdownIt

    markdown, folder = (
        MarkdownIt("commonmark", {"html": False}).enable("table"),
        posixpath.dirname(path),
    )
    tokens = markdown.parse(_files()[path].read_text(encoding="utf-8"))
    for before, token in pairwise(tokens):
        if before.type == "heading_open":
            # As on GitHub, so that the same links work in both places.
            before.attrs["id"] = re.sub(r"[^\w\- ]", "", token.content.lower()).replace(" ", "-")
        # The content security policy forbids the inline style that aligns a column.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).removeprefix("text-align:")
        _rewrite_links(token.children or [], folder)
    contents = None if path == f"{folder}/" else _files().get(f"{folder}/")
    return _PAGE.format(
        # The glossary is in both languages, and in no folder.
        language=folder or "en",
        title=_title_of(_files()[path]),
        contents=f'<a href="./">{_title_of(contents)}</a>' if contents else "",
        body=markdown.renderer.render(tokens, markdown.options, {}),
    )


def _title_of(file: Path) -> str:
    return escape(file.read_text(encoding="utf-8").partition("\n")[0].removeprefix("# "))


def _rewrite_links(inline: "list[Token]", folder: str) -> None:
    """A link to a page that only the repository has becomes text, with the page's path."""
    outside = None
    for token in inline:
        if token.type == "link_open":
            target, mark, anchor = str(token.attrs["href"]).partition("#")
            source = posixpath.normpath(posixpath.join(folder, target))
            if outside := source.startswith("../") and posixpath.normpath(f"docs/playing/{source}"):
                token.hidden = True
            elif target.endswith(".md"):
                token.attrs["href"] = f"/manual/{_address_of(source)}{mark}{anchor}"
        elif token.type == "link_close" and outside:
            token.type, token.content = "text", f" ({outside})"
