"""Every request has one handler, and an answer that a client can read."""

from typing import get_args

import pytest

from vorhand.web.caller import Caller
from vorhand.web.requests import dispatch
from vorhand.web.requests.registry import answers_to, handler
from vorhand_protocol.base import AnswerMessage, RequestMessage
from vorhand_protocol.to_client import Done, Entered, Lobby, ServerMessage
from vorhand_protocol.to_server import Act, ClientMessage, Enter, GetLobby, Say


def test_the_requests_with_a_handler_are_those_that_a_client_can_send_but_a_move():
    requests = {each for each in get_args(ClientMessage) if issubclass(each, RequestMessage)}
    assert set(dispatch.HANDLERS) == requests - {Act}


def leaves_of(base):
    own = [each for each in base.__subclasses__() if each.__module__.startswith("vorhand_protocol")]
    return {leaf for each in own for leaf in leaves_of(each)} or {base}


@pytest.mark.parametrize(
    ("base", "union"), [(RequestMessage, ClientMessage), (AnswerMessage, ServerMessage)]
)
def test_every_declared_message_is_in_its_union(base, union):
    assert leaves_of(base) - set(get_args(union)) == set()


def test_every_answer_is_one_that_a_client_can_read():
    answers = {each for request in dispatch.HANDLERS for each in answers_to(request)}
    assert answers - set(get_args(ServerMessage)) == set()


@pytest.mark.parametrize(("asked", "answer"), [(GetLobby, Lobby), (Say, Done), (Enter, Entered)])
def test_an_answer_may_be_returned_or_implied_or_sent_by_the_handler(asked, answer):
    assert answers_to(asked) == {answer}


def test_a_second_handler_is_refused():
    async def get_lobby(request: GetLobby, caller: Caller) -> Lobby: ...

    with pytest.raises(TypeError, match="two handlers"):
        handler(get_lobby)
