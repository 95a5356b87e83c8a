"""A bar on standard error, for work that takes long."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(doing: str = "Reading", *, is_shown: bool = True) -> Iterator[Callable[[int, int], None] | None]:
    if not is_shown:
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(transient=True, console=Console(stderr=True)) as bar:
        task = bar.add_task(doing, total=None)

        def advance(done: int, total: int) -> None:
            # What follows cannot be counted, so the bar pulses.
            is_done = done >= total
            bar.tasks[task].total = None if is_done else total
            bar.update(task, completed=0 if is_done else done, description="Saving" if is_done else doing)

        yield advance
