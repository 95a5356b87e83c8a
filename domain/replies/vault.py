"""Replies and questions about keys, backups and versions."""

from collections.abc import Sequence

from ..actions.outcome import Kind
from ..admin.recovery import MOST_KEPT, Copy, Flaw, Holdings, Inspected, Reason, Restored, Setup, if_confirmed
from ..model.access import Caller, Right
from ..model.errors import MyfolksError
from ..model.voice import Voice
from .phrases import counted, moment, stamp
from .present import utc_text
from .reply import GAP, Reply, Row, Style, with_hint

SHORTEST_PASSPHRASE = 8
ASK_IF_WRITTEN_DOWN = "Have you written it down? Type yes to confirm it: "

_KEEP_THE_CODE = "Write it down and keep it away from this computer. It is shown only this once."
_FLAWS = {Flaw.DAMAGED: "damaged", Flaw.LOCKED: "opens only with its recovery code"}
_REASONS = {Reason.DAILY: "", Reason.REPLACED: ", replaced by a restore", Reason.DAMAGED: ", set aside by a restore"}


def setup_done(code: str, place: str, *, replaces: bool) -> Reply:
    reply = _with_code(f"Your vault is {place}. This is its recovery code:", code)
    hint = "It replaces an earlier code, which was never confirmed and no longer works."
    return with_hint(reply, hint) if replaces else reply


def code_in(reply: Reply) -> str | None:
    return str(code) if (code := reply.extra.get("recovery_code")) else None


def code_confirmed() -> Reply:
    return Reply.done("Your recovery code is confirmed.")


def code_unconfirmed(voice: Voice) -> Reply:
    text = f"Your recovery code is not confirmed. Get one with “{voice.program} setup”, and answer yes."
    return Reply(Kind.NOTHING, (Row(Style.HINT, text),))


def dead_code_refused(live: Setup | None, voice: Voice) -> Reply:
    return Reply.error(f"That recovery code no longer works, so throw it away. {_in_its_place(live, voice)}")


def dead_code_withheld(live: Setup | None, voice: Voice) -> Reply:
    lead = "The new recovery code was replaced before it could be shown. Whatever else you asked for was done."
    return Reply.error(f"{lead} {_in_its_place(live, voice)}")


def not_noted_as_issued(reply: Reply, voice: Voice) -> Reply:
    check = f"“{voice.program} recover” checks it, and “{voice.program} setup” issues another"
    return with_hint(reply, f"The vault could not note that you have this code. {check}.")


def _in_its_place(live: Setup | None, voice: Voice) -> str:
    if live is None:
        return f"Get another with “{voice.program} setup”."
    newer = f"A newer one was issued on {stamp(live.at, live.source)}"
    if if_confirmed(live):
        return f"{newer}, and confirmed. Keep that one."
    return f"{newer}. Confirm it there, or get another on the page or with “{voice.program} setup”."


def setup_refused(setup: Setup | None, voice: Voice) -> Reply:
    when = f" on {stamp(setup.at, setup.source)}" if setup else ""
    return Reply.error(
        f"This vault was set up already{when}. Its recovery code was shown then, and is not kept. "
        f"With that code, {voice.example('new-code')} issues another."
    )


def code_replaced(code: str) -> Reply:
    return _with_code("The old code no longer opens this vault or its versions. This is the new recovery code:", code)


def recovered(key_place: str, *, was_locked: bool) -> Reply:
    if was_locked:
        return Reply.done(f"The vault opens again. Its key is in {key_place}, and the recovery code stays the same.")
    return Reply.done("That is this vault’s recovery code. The vault opens already, so nothing was changed.")


def key_moved(key_place: str, *, has_moved: bool) -> Reply:
    return Reply.done(f"The key is now in {key_place}." if has_moved else f"The key is in {key_place} already.")


def check_passphrase(passphrase: str) -> None:
    if len(passphrase.strip()) < SHORTEST_PASSPHRASE:
        raise MyfolksError(
            f"No backup was made: it needs a passphrase of at least {SHORTEST_PASSPHRASE} characters. "
            "Four or more unrelated words make a good one."
        )


def backed_up(place: str, held: Holdings, voice: Voice) -> Reply:
    text = (
        f"Backed up {counted(held.people, 'person')} to {place}, and read it back.\n"
        "Keep a copy away from this computer. Only the passphrase opens it, so keep that too: "
        f"{voice.example('restore FILE')} asks for it."
    )
    return Reply(Kind.DONE, (Row(Style.PLAIN, text),), counts=counts_of(held), extra={"file": place})


def versions_listed(versions: Sequence[Inspected], voice: Voice) -> Reply:
    if not versions:
        return Reply(Kind.LIST, (Row(Style.PLAIN, "No versions are kept yet. The next change keeps one."),))
    rows = [Row(Style.PLAIN, f"Kept versions, newest first. Each day with a change keeps one, up to {MOST_KEPT}:"), GAP]
    for version, found in versions:
        what = _FLAWS[found] if isinstance(found, Flaw) else holdings(found)
        rows.append(Row(Style.LINE, f"{moment(version.at)}{_REASONS[version.reason]}: {what}", f"{version.number}. "))
    usable = [version.number for version, found in versions if found is not Flaw.DAMAGED]
    hint = f"Put one back by its number, as in {voice.example(f'restore {usable[0]}')}." if usable else None
    rows += [
        GAP,
        Row(Style.HINT, hint or f"None of them opens. Put back a backup with {voice.example('restore FILE')}."),
    ]
    return Reply(Kind.LIST, tuple(rows), counts={"versions": len(versions)}, extra={"versions": _as_data(versions)})


def no_such_version(number: int, voice: Voice) -> MyfolksError:
    return MyfolksError(f"There is no version {number}. {voice.example('versions')} lists those that are kept.")


def replace_warning(copy: Copy, place: str) -> str:
    return (
        f"This puts the notebook of {moment(copy.at)} ({holdings(copy.holdings)}) in place of {place}.\n"
        "What is there now is kept among the versions. Anything that was erased since then comes back."
    )


def restored(copy: Copy, result: Restored, voice: Voice) -> Reply:
    said = [f"Restored the notebook of {moment(copy.at)}: {holdings(copy.holdings)}."]
    if (old := result.old_vault) and old.reason is Reason.DAMAGED:
        said.append(f"The vault that did not open was set aside as version {old.number}.")
    elif old:
        said.append(f"What was there is version {old.number}: {voice.example(f'restore {old.number}')} brings it back.")
    if result.lost_settings:
        said.append("The old vault’s settings were lost, so address books must be connected again, and chats paired.")
    if result.new_code:
        return _with_code(
            "\n".join([*said, "This is its new recovery code:"]), result.new_code, counts_of(copy.holdings)
        )
    return Reply(Kind.DONE, (Row(Style.PLAIN, "\n".join(said)),), counts=counts_of(copy.holdings))


def holdings(held: Holdings) -> str:
    return f"{counted(held.people, 'person')}, after {counted(held.changes, 'change')}"


def counts_of(held: Holdings) -> dict[str, int]:
    return {"people": held.people, "changes": held.changes}


def _as_data(versions: Sequence[Inspected]) -> list[dict[str, object]]:
    return [
        {"number": version.number, "kept_at": utc_text(version.at), "reason": version.reason.value}
        | ({"state": found.name.lower()} if isinstance(found, Flaw) else {"state": "sound", **counts_of(found)})
        for version, found in versions
    ]


def _with_code(lead: str, code: str, counts: dict[str, int] | None = None) -> Reply:
    rows = (Row(Style.PLAIN, lead), GAP, Row(Style.SECRET, code, "    "), GAP, Row(Style.PLAIN, _KEEP_THE_CODE))
    return Reply(Kind.DONE, rows, counts=counts or {}, extra={"recovery_code": code})


def not_set_up(program: str) -> MyfolksError:
    return MyfolksError(f"myfolks is not set up yet. Run “{program} setup” in a terminal, then send that again.")


def no_vault_yet(voice: Voice) -> Reply:
    return Reply.error(str(not_set_up(voice.program)))


def with_setup_notice(reply: Reply, caller: Caller, voice: Voice) -> Reply:
    """For a vault with no confirmed recovery code."""
    if reply.kind is Kind.ERROR or not caller.may(Right.MANAGE) or not voice.reminds_of_setup:
        return reply
    return with_hint(reply, f"You have no recovery code yet. Get it with “{voice.program} setup” in a terminal.")
