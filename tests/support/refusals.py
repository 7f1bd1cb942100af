import contextlib

import pytest

from vorhand_protocol.errors import Refused


@contextlib.contextmanager
def refused(reason):
    with pytest.raises(Refused) as caught:
        yield
    assert caught.value.reason == reason
