"""Whatever is deleted or erased is told to the operator's log, without anything people typed."""

import logging

log = logging.getLogger(__name__)


def log_deletion(owner: str, what: str) -> None:
    log.info("deleted %s", what, extra={"table": owner.removeprefix("table:")})
