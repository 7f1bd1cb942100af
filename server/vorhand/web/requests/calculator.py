"""What a game is worth, and what can be played under a set of rules."""

from vorhand.skat.calculator import calculated
from vorhand.skat.house.kontra import calls_under
from vorhand.skat.value import bid_values, contracts_under
from vorhand.web.caller import Caller
from vorhand.web.requests.registry import handler
from vorhand_protocol.calculator import Calculate, Calculated, Choices, GetChoices


@handler
async def calculate(request: Calculate, caller: Caller) -> Calculated:
    return calculated(request)


@handler
async def get_choices(request: GetChoices, caller: Caller) -> Choices:
    rules = request.rules
    return Choices(request.id, contracts_under(rules), bid_values(rules), calls_under(rules))
