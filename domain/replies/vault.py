"""Replies and questions about the recovery code, backups, versions and exports."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import TYPE_CHECKING

from ..actions.outcome import Kind, Said, Text
from ..admin.recovery import MOST_KEPT, Copy, Flaw, Holdings, Inspected, Reason, Restored, Setup, if_confirmed
from ..model.access import Caller, Right
from ..model.archive import Archive
from ..model.errors import MyfolksError
from ..model.limits import IMPORT_BYTES, IMPORT_PEOPLE
from ..model.voice import Voice
from .present import done, error, row, secret, utc_text
from .reply import GAP, Reply, Row, Style, with_hint
from .wording import worded

if TYPE_CHECKING:
    from ..exports.profiles import Selection


def not_set_up(program: str) -> MyfolksError:
    return MyfolksError(f"myfolks is not set up yet. Run “{program} setup” in a terminal, then send that again.")


def no_vault_yet(voice: Voice) -> Reply:
    return Reply.error(str(not_set_up(voice.program)))


def with_setup_notice(reply: Reply, caller: Caller, voice: Voice) -> Reply:
    """For a vault with no confirmed recovery code."""
    if reply.kind is Kind.ERROR or not caller.may(Right.MANAGE) or not voice.reminds_of_setup:
        return reply
    return with_hint(reply, worded(voice, Said("setup.needed")))


def code_issued(lead: Text, code: str, voice: Voice) -> Reply:
    rows = row(voice, lead), *secret(code), row(voice, Said("code.keep"))
    return Reply(Kind.DONE, rows, extra={"recovery_code": code})


def code_in(reply: Reply) -> str | None:
    return str(code) if (code := reply.extra.get("recovery_code")) else None


def setup_done(code: str, place: str, voice: Voice, *, replaces: bool) -> Reply:
    reply = code_issued(Said("setup.done", place=place), code, voice)
    return with_hint(reply, worded(voice, Said("setup.replaces"))) if replaces else reply


def code_unconfirmed(voice: Voice) -> Reply:
    return Reply(Kind.NOTHING, (row(voice, Said("code.unconfirmed"), Style.HINT),))


def code_is_dead(lead: Said, live: Setup | None, voice: Voice) -> Reply:
    newer = "code.keep_the_newer" if if_confirmed(live) else "code.confirm_the_newer"
    return error(voice, [lead, Said(newer if live else "code.get_another", live=live)])


def backed_up(place: str, held: Holdings, voice: Voice) -> Reply:
    reply = done(voice, Said("backup.done", people=held.people, place=place))
    return replace(reply, counts=asdict(held), extra={"file": place})


def versions_listed(versions: Sequence[Inspected], voice: Voice) -> Reply:
    if not versions:
        return Reply(Kind.LIST, (row(voice, Said("versions.none")),))
    rows, data = [row(voice, Said("versions.lead", most=MOST_KEPT)), GAP], []
    for version, found in versions:
        state, counts = (found.name.lower(), {}) if isinstance(found, Flaw) else ("sound", asdict(found))
        what = Said(f"flaw.{state}") if isinstance(found, Flaw) else holdings(found)
        text = worded(voice, Said(f"version.{version.reason.name.lower()}", at=version.at, what=what))
        rows.append(Row(Style.LINE, text, f"{version.number}. "))
        kept = {"number": version.number, "kept_at": utc_text(version.at), "reason": version.reason.value}
        data.append({**kept, "state": state, **counts})
    usable = [version.number for version, found in versions if found is not Flaw.DAMAGED]
    hint = Said("versions.put_back", number=usable[0]) if usable else Said("versions.none_opens")
    reply = Reply(Kind.LIST, tuple(rows), counts={"versions": len(versions)}, extra={"versions": data})
    return with_hint(reply, worded(voice, hint))


def restored(copy: Copy, result: Restored, voice: Voice) -> Reply:
    said = [Said("restore.done", at=copy.at, held=holdings(copy.holdings))]
    if old := result.old_vault:
        said.append(
            Said("restore.set_aside" if old.reason is Reason.DAMAGED else "restore.way_back", number=old.number)
        )
    if result.lost_settings:
        said.append(Said("restore.lost_settings"))
    code = result.new_code
    reply = code_issued([*said, Said("restore.new_code")], code, voice) if code else done(voice, said)
    return replace(reply, counts=asdict(copy.holdings))


def holdings(held: Holdings) -> Said:
    return Said("versions.holdings", held=held)


def archive_exported(place: str, archive: Archive, size: int, voice: Voice) -> Reply:
    counts = {name: len(getattr(archive, name)) for name in ("people", "lines", "links", "changes")}
    is_too_large = size > IMPORT_BYTES or len(archive.people) > IMPORT_PEOPLE
    way_back = Said("exported.too_large" if is_too_large else "exported.way_back")
    return _exported([Said("exported.everything", place=place, **counts), way_back], place, counts, voice)


def selection_exported(place: str, selection: "Selection", voice: Voice) -> Reply:
    counts = {"people": len(selection.people), "lines": len(selection.lines), "links": len(selection.links)}
    said = [Said("exported.what_is_current", place=place, **counts)]
    lines, people = selection.kept_back, selection.people_kept_back
    if lines:
        said.append(
            Said("exported.but_lines_and_people" if people else "exported.but_lines", lines=lines, people=people)
        )
    elif people:
        said.append(Said("exported.but_people", people=people))
    return _exported(said, place, {**counts, "left_out": lines}, voice)


def calendar_exported(place: str, events: int, kept_back: int, voice: Voice) -> Reply:
    said = [Said("exported.the_agenda", place=place, events=events)]
    said += [Said("exported.but_lines", lines=kept_back)] if kept_back else []
    return _exported(said, place, {"events": events, "left_out": kept_back}, voice)


def _exported(said: list[Said], place: str, counts: dict[str, int], voice: Voice) -> Reply:
    return replace(done(voice, [*said, Said("exported.delete_it")]), counts=counts, extra={"file": place})
