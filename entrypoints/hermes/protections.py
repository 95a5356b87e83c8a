"""What this Hermes gives no safe way to do. Only a running gateway can tell, so it leaves a note for `status`."""

import sys
from contextlib import suppress
from pathlib import Path

from ...adapters.private_files import replaced_file
from ...domain.replies.phrases import listed
from . import doors, host, sending
from .private import Name, find, spelling
from .settings import Settings

ISOLATED = (
    "Hermes runs plugins in a process of their own (plugins.isolation), where myfolks cannot answer in chat apps."
)

_NOTE = "gateway-limits"


def missing_from(gateway: host.Gateway) -> list[str]:
    adapters = [(app.value, adapter) for own in host.bots(gateway).values() for app, adapter in own.items()]
    unwatched = sorted({app for app, adapter in adapters if not doors.is_watched(adapter)})
    joining = sorted({app for app, one in adapters if doors.is_batching(one) and not spelling(one, Name.ENQUEUE_TEXT)})
    inexact, run = sending.inexact_platforms(gateway), sys.modules.get("gateway.run")
    is_multiplexed = getattr(gateway.config, "multiplex_profiles", False)
    gaps = {
        f"On {listed(unwatched)}, a message sent while the model is answering can reach the model.": unwatched,
        f"On {listed(joining)}, quick messages arrive joined, so a greeting can be saved with a line.": joining,
        f"On {listed(inexact)}, replies go through Hermes’s Markdown, and can lose characters.": inexact,
        "Hermes cannot be asked whom it lets in, so the owner must pair.": not find(gateway, Name.IS_AUTHORISED),
        "After a start, reminders and the watch on busy chats begin only with the first message.": not (
            find(run, Name.RUNNER_REFERENCE) and find(gateway, Name.LOOP)
        ),
        "Profiles cannot be kept apart in one gateway, so only the first is answered.": is_multiplexed
        and not find(run, Name.PROFILE_SCOPE),
    }
    return [text for text, applies in gaps.items() if applies]


def leave_note(home: Path, missing: list[str]) -> None:
    with suppress(OSError):
        if home.is_dir() and _read_note(home) != missing:
            with replaced_file(home / _NOTE) as draft:
                draft.write_text("".join(f"{text}\n" for text in missing), encoding="utf-8")


def facts_for_status(home: Path, known: Settings, *, can_scrub: bool) -> dict[str, list[str]]:
    noted, settings = _read_note(home), known.values
    missing = [
        *(noted or []),
        *[ISOLATED] * ((host.configuration().get("plugins") or {}).get("isolation") == "host"),
        *["A message that has no hook, as in “hermes chat -q”, can reach the model."] * (not can_scrub),
    ]
    return {
        "Wake word": [settings.wake_word or "off; use /myfolks"],
        "Shared with": [f"{sender} ({share})" for sender, share in settings.shared.items()],
        "For the model": _switches(known),
        "Bad setting": list(settings.problems),
        "Gateway": ["has not run with this vault yet"] if noted is None else ["has every protection"] * (not missing),
        "Unprotected": missing,
    }


def _switches(known: Settings) -> list[str]:
    values, is_provider = known.values, known.is_memory_provider
    on = "on" if is_provider else "idle until memory.provider is myfolks"
    states = {
        "ai_tool": "on" if values.ai_tool else "off",
        "memory provider": "on" if is_provider else "off",
        "memory_index": on if values.memory_index else "off",
        "capture": on if values.capture else "off",
    }
    return ["; ".join(f"{name} {state}" for name, state in states.items())]


def _read_note(home: Path) -> list[str] | None:
    try:
        return (home / _NOTE).read_text(encoding="utf-8", errors="replace").splitlines()
    except OSError:
        return None
