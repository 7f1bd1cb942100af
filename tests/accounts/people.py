"""Account holders and visitors from other addresses, on bare sockets."""

import ipaddress
import secrets

from vorhand.web.settings import WebSettings

PASSWORD = "grand mit vieren"
NEW_PASSWORD = "null ouvert hand"
BEHIND_PROXY = WebSettings(proxies=(ipaddress.ip_network("127.0.0.1"),))


def problem_of(answer):
    reason = answer.get("reason", {})
    return reason.get("problem") or reason.get("type")


async def from_address(site, number):
    return await site.bare(headers={"X-Forwarded-For": f"198.51.100.{number}"})


async def sign_up(site, user, secret=None, **fields):
    """The socket, with its `secret`, `code` and `profile`."""
    secret = secret or secrets.token_hex(16)
    bare = await site.bare(secret)
    fields = {"password": PASSWORD, "name": f"Shown {user}", **fields}
    answer = await bare.ask("sign_up", user=user, **fields)
    assert answer["type"] == "signed_in", answer
    bare.secret, bare.code = secret, answer["recovery_code"]
    bare.profile = answer["account"]["profile"]
    return bare


async def log_in(site, user, password=PASSWORD):
    """The new session's secret."""
    answer = await (await site.bare()).ask("log_in", user=user, password=password)
    assert answer["type"] == "signed_in", answer
    return answer["secret"]


async def is_signed_out(bare):
    error = await bare.next("error")
    await bare.close_code()
    return problem_of(error) == "signed_out"


async def is_turned_away(site, secret):
    bare = await site.bare(hello=False)
    await bare.send("hello", version=1, secret=secret)
    return problem_of(await bare.receive()) == "signed_out"
