"""dependency-injector imports some frameworks if it finds them, for features that we do not use.

Beside the extras `web` and `mcp`, that would double the time of every command.
"""

import sys

_UNUSED = frozenset({"fastapi", "pydantic", "pydantic_settings", "starlette", "werkzeug", "yaml"})


class _Absent:
    def find_spec(self, name: str, *_: object) -> None:
        if name in _UNUSED:
            raise ModuleNotFoundError(name=name)


def import_the_injector_alone() -> None:
    """Only for a process of our own: in a host, another plugin may want those features."""
    sys.meta_path.insert(0, finder := _Absent())
    try:
        import dependency_injector.containers  # noqa: F401
    finally:
        sys.meta_path.remove(finder)
