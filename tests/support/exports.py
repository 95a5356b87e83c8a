"""Exports of an in-memory notebook, without the prompts."""

from myfolks.adapters.exports.files import ExportFiles
from myfolks.adapters.sources.files import ContactFile
from myfolks.domain.exports.calendar import events
from myfolks.domain.exports.profiles import Selection
from myfolks.domain.model.archive import Format, format_of

from .folks import AT_PROMPT, OWNER


def selection_of(folks):
    with folks.container.store().unit() as unit:
        return Selection(unit.notebook, folks.container.language())


def archive_of(folks):
    with folks.container.store().unit() as unit:
        return unit.notebook.archive()


def export(folks, path):
    path.unlink(missing_ok=True)
    chosen, archive = format_of(path.name), archive_of(folks)
    if chosen is Format.JSON:
        ExportFiles().write_archive(str(path), archive)
    elif chosen is Format.CALENDAR:
        with folks.container.store().unit() as unit:
            found, _ = events(folks.container.work().turn(unit, OWNER, AT_PROMPT))
        ExportFiles().write_events(str(path), found, folks.clock.now())
    else:
        ExportFiles().write_profiles(str(path), chosen, selection_of(folks).profiles(folks.clock.now().date()))
    return path


def bring_in(folks, path, **options):
    return folks.container.importing().run_file(ContactFile(path), AT_PROMPT, **options)


def cards(folks):
    """Each person's name and current lines, in no particular order."""
    lines = selection_of(folks).lines
    return sorted(
        (person.name, sorted(line.text for line in lines if line.person_id == person.id))
        for person in archive_of(folks).people
        if not person.forgotten
    )
