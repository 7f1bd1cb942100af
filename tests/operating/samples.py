"""A well-formed request of any kind, made from its types."""

import re

import msgspec
from msgspec import inspect

TEXTS = ("a", "0" * 20, "a" * 22, "a" * 16, "a" * 24, "a" * 32)


def fields_of(request):
    fields = _sample_of(inspect.type_info(request))
    msgspec.convert(fields, request)
    return {name: value for name, value in fields.items() if name not in ("type", "id")}


def _sample_of(kind):
    match kind:
        case inspect.StructType():
            fields = {each.name: _sample_of(each.type) for each in kind.fields if each.required}
            return fields | ({"type": kind.tag} if kind.tag else {})
        case inspect.StrType():
            fitting = [text for text in TEXTS if len(text) >= (kind.min_length or 0)]
            return next(text for text in fitting if re.search(kind.pattern or "", text))
        case inspect.LiteralType():
            return kind.values[0]
        case inspect.BoolType():
            return True
        case inspect.IntType():
            return kind.ge or 1
        case inspect.UnionType():
            return _sample_of(kind.types[0])
        case inspect.VarTupleType():
            return [_sample_of(kind.item_type)] * (kind.min_length or 0)
    raise NotImplementedError(kind)
