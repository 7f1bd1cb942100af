"""Every request has a declared answer, and one handler that gives it."""

from typing import get_args

import pytest

from vorhand.web.caller import Caller
from vorhand.web.requests import dispatch, registry
from vorhand.web.requests.registry import Sent, handler
from vorhand_protocol.answers import ANSWERS
from vorhand_protocol.base import RequestMessage
from vorhand_protocol.to_client import Done, Lobby, ServerMessage
from vorhand_protocol.to_server import Act, ClientMessage, GetLobby


def test_the_requests_with_an_answer_are_those_that_a_client_can_send():
    requests = {each for each in get_args(ClientMessage) if issubclass(each, RequestMessage)}
    assert set(ANSWERS) == requests


def test_every_answer_is_one_that_a_client_can_read():
    answers = {each for answer in ANSWERS.values() for each in get_args(answer) or [answer]}
    assert answers - set(get_args(ServerMessage)) == set()


def test_every_request_but_a_move_has_a_handler():
    assert set(ANSWERS) - set(dispatch.HANDLERS) == {Act}


@pytest.mark.parametrize("answer", [Done, None, Lobby | Done, Lobby | None, Sent[Done]])
def test_a_handler_with_another_answer_is_refused(monkeypatch, answer):
    async def get_lobby(request: GetLobby, caller: Caller) -> answer: ...

    monkeypatch.setattr(registry, "HANDLERS", {})
    with pytest.raises(TypeError, match="Lobby'> for GetLobby"):
        handler(get_lobby)


def test_a_second_handler_is_refused():
    async def get_lobby(request: GetLobby, caller: Caller) -> Lobby: ...

    with pytest.raises(TypeError, match="two handlers"):
        handler(get_lobby)
