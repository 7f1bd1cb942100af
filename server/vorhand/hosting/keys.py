"""Random ids, keys and deals, and the digests (hashes) that are stored in place of secrets."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256

from vorhand.skat.deal import shuffle_and_deal
from vorhand_protocol.game import Deal
from vorhand_protocol.table import Proof


def _derive(purpose: str, secret: str) -> str:
    # Secrets are long and random, so a fast hash is enough.
    digest = sha256(f"{purpose}:{secret}".encode()).digest()[:16]
    return urlsafe_b64encode(digest).rstrip(b"=").decode()


def identity_of(secret: str) -> str:
    return _derive("identity", secret)


def digest_of(key: str) -> str:
    return _derive("key", key)


def key_seed_of(secret: str) -> str:
    """The seed from which a browser's own keys to tables and sheets are derived. Never stored."""
    return _derive("key-seed", secret)


def own_key_of(key_seed: str, subject: str) -> str:
    return _derive(f"own-key-{subject}", key_seed)


def watch_key_of(invitation: str) -> str:
    """Derived from the invitation, so that the server can show it without storing it."""
    return _derive("watch", invitation)


def invitation_of(director_key: str) -> str:
    return _derive("room-invitation", director_key)


def personal_key_of(director_key: str, entrant: int) -> str:
    return _derive(f"entrant-{entrant}", director_key)


def new_invitation() -> str:
    return secrets.token_urlsafe(16)


def new_id() -> str:
    return secrets.token_hex(10)


class FairShuffler:
    def new_seed(self) -> str:
        return secrets.token_hex(32)

    def deal(self, proof: Proof, number: int) -> Deal:
        return shuffle_and_deal(proof)
