"""All that there is to tidy."""

from collections.abc import Collection
from dataclasses import dataclass

from ..turn import Turn
from .duplicates import Duplicates, MergeAll
from .finding import Finding, Untidy
from .links import suggested_links
from .places import Places
from .repeats import empty_cards, repeats
from .survey import Survey


@dataclass(frozen=True, slots=True)
class Report:
    findings: dict[Untidy, list[Finding]]
    merge_all: MergeAll | None

    @property
    def counts(self) -> dict[str, int]:
        return {kind.value: len(found) for kind, found in self.findings.items()}


def report_on(turn: Turn, kinds: Collection[Untidy] = tuple(Untidy)) -> Report:
    survey = Survey(turn)
    places = Places(survey)
    duplicates = Duplicates(survey, places)
    searches = {
        Untidy.DUPLICATES: duplicates.findings(),
        Untidy.REPEATS: repeats(survey),
        Untidy.ADDRESSES: places.outdated(Untidy.ADDRESSES),
        Untidy.JOBS: places.outdated(Untidy.JOBS),
        Untidy.LINKS: suggested_links(survey),
        Untidy.EMPTY: empty_cards(survey),
    }
    findings = {kind: list(search) for kind, search in searches.items() if kind in kinds}
    return Report(findings, duplicates.merge_all() if Untidy.DUPLICATES in kinds else None)
