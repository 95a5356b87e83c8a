from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from ..domain.model.errors import MyfolksError
from ..domain.replies.reply import Reply

P = ParamSpec("P")


def replying_to_errors(use_case: Callable[P, Reply]) -> Callable[P, Reply]:
    """A refusal or a failure becomes a reply of kind `error`."""

    @wraps(use_case)
    def replying(*arguments: P.args, **options: P.kwargs) -> Reply:
        try:
            return use_case(*arguments, **options)
        except MyfolksError as error:
            return Reply.error(str(error))

    return replying
