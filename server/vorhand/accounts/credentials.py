"""User names, recovery codes and session secrets: their forms, and what is stored of them."""

import re
import secrets
import unicodedata

from vorhand.hosting import keys
from vorhand_protocol.accounts import MAX_USER_NAME, MIN_USER_NAME
from vorhand_protocol.errors import AccountRefused, Refused

_USER_NAME = re.compile(rf"[\w .@+'-]{{{MIN_USER_NAME},{MAX_USER_NAME}}}")
# Crockford's base 32, which has no two characters that look alike on paper.
_CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREADINGS = str.maketrans("OIL", "011")
_SESSION_SECRET = re.compile(r"session\.([\w-]{22})\.[\w-]{43}", re.ASCII)


def _tidied(user: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", user).split())


def checked_user_name(user: str) -> str:
    if not _USER_NAME.fullmatch(tidied := _tidied(user)):
        raise Refused(AccountRefused("bad_user_name"))
    return tidied


def user_key(user: str) -> str:
    """The same for all spellings of a name. It is a hash, so it is safe in a store's key."""
    return keys.digest_of(f"user:{_tidied(_tidied(user).casefold())}")


def new_recovery_code() -> str:
    """120 random bits: too many to guess, so a fast hash is enough to store it."""
    return "-".join("".join(secrets.choice(_CODE_ALPHABET) for _ in range(4)) for _ in range(6))


def recovery_digest(code: str) -> str:
    return keys.digest_of("recovery:" + re.sub(r"[\s-]", "", code).upper().translate(_MISREADINGS))


def new_session_secret(identity: str) -> str:
    """It contains the account's identity, so that checking it takes one read."""
    return f"session.{identity}.{secrets.token_urlsafe(32)}"


def account_named_in(secret: str) -> str | None:
    """None for a guest's secret."""
    found = _SESSION_SECRET.fullmatch(secret)
    return found[1] if found else None
