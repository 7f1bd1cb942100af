"""Legal messages of every kind, made from the protocol's types, so that none is forgotten."""

import re
import secrets
from typing import get_args, get_type_hints

import msgspec
from msgspec import inspect

from vorhand.web.limits import MAX_FRAME_BYTES
from vorhand_protocol.to_server import ClientMessage

# Each message, and for those that carry a move each of the moves.
KINDS = [
    (message, move)
    for message in get_args(ClientMessage)
    for move in get_args(get_type_hints(message).get("move")) or [None]
]
_STRUCTS = list({each for kind in KINDS for each in kind if each})
_TYPES = dict(zip(_STRUCTS, inspect.multi_type_info(_STRUCTS), strict=True))


def any_message(kind, known, chance):
    """With texts as long as allowed. Fields named in `known` get that value, where it is legal."""
    message, move = kind
    for attempt in range(200):
        given = known if attempt < 20 else {}
        if move is not None:
            given = given | {"move": _value(_TYPES[move], given, chance)}
        made = _value(_TYPES[message], given, chance)
        try:
            msgspec.convert(made, message)
        except msgspec.ValidationError:
            continue
        if len(msgspec.msgpack.encode(made)) <= MAX_FRAME_BYTES - 100:
            return made
    raise AssertionError(f"no legal {kind} was found")


def _value(info, known, chance):
    match info:
        case inspect.StructType():
            tag = {info.tag_field: info.tag} if info.tag_field else {}
            return tag | {
                field.name: known[field.name]
                if field.name in known
                else _value(field.type, known, chance)
                for field in info.fields
                if field.required or field.name in known or chance.random() < 0.2
            }
        case inspect.Metadata():
            return _value(info.type, known, chance)
        case inspect.UnionType():
            return _value(chance.choice(info.types), known, chance)
        case inspect.LiteralType():
            return chance.choice(info.values)
        case inspect.StrType():
            longest = secrets.token_hex(500)[: info.max_length or 22]
            texts = longest, secrets.token_hex(10), secrets.token_hex(16), "2024-02-29"
            return next((text for text in texts if re.search(info.pattern or "", text)), "")
        case inspect.IntType() | inspect.FloatType():
            return (info.ge or 0) + chance.randrange(3)
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.VarTupleType() | inspect.ListType():
            return [_value(info.item_type, known, chance) for _ in range(info.min_length or 0)]
    return None
