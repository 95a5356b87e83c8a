"""Every figure of a run, in the order of the table."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from statistics import median

OURS = "myfolks"


@dataclass(frozen=True)
class Turn:
    """How a measure is sampled in each round."""

    side: str
    method: str
    calls: int = 10
    allowance: float = 4
    """The seconds that it may take in a whole run, at one size. It always gets one sample."""


@dataclass(frozen=True)
class Measure:
    job: str
    who: str = OURS
    turn: Turn | None = None
    sum_up: Callable[[Sequence[float]], float] = median
    is_memory: bool = False

    def spell(self, value: float) -> str:
        return f"{value / 1e6:,.0f} MB" if self.is_memory else spell_seconds(value)


ASK = Measure("Ask", OURS, Turn("warm", "ask"))
WHOLE_FILE_ASK = Measure(ASK.job, "whole file", Turn("whole_file", "ask"))
ORBIT_ASK = Measure(ASK.job, "orbit-crm", Turn("orbit", "ask"))
KHARD_NAMES = Measure(ASK.job, "khard, names only", Turn("khard", "search_names", 3))
KHARD_SEARCH = Measure(ASK.job, "khard", Turn("khard", "search", 1))
SAVE = Measure("Save", OURS, Turn("warm", "save", allowance=20))
WHOLE_FILE_SAVE = Measure(SAVE.job, "whole file", Turn("whole_file", "save"))
ORBIT_SAVE = Measure(SAVE.job, "orbit-crm", Turn("orbit", "save"))
UNDO = Measure("Undo", OURS, Turn("warm", "undo", 5, allowance=20))
SLOWEST_CHANGE = Measure("The slowest save or undo", sum_up=max)
CLOSE_NAME = Measure("A misspelt whole name", OURS, Turn("warm", "close_name", 5))
ORBIT_CLOSE_NAME = Measure(CLOSE_NAME.job, "orbit-crm", Turn("orbit", "close_name", 5))
CLOSE_SURNAME = Measure("A misspelt surname", OURS, Turn("warm", "close_surname", 5))
ORBIT_CLOSE_SURNAME = Measure(CLOSE_SURNAME.job, "orbit-crm", Turn("orbit", "close_surname", 5))
NAMELESS_PAGE = Measure("A question without a name, first page", OURS, Turn("warm", "nameless_page", 2))
NAMELESS_WHOLE = Measure("A question without a name, whole", OURS, Turn("warm", "nameless_whole", 1))
COMMAND = Measure("A whole command", OURS, Turn("command", "ask", 1, allowance=20))
KHARD_TUNED = Measure(COMMAND.job, "khard, tuned", Turn("khard", "tuned_command", 1, allowance=6))
KHARD_COMMAND = Measure(COMMAND.job, "khard", Turn("khard", "command", 1, allowance=20))
IMPORT = Measure("Import")
PARSING = Measure(IMPORT.job, "vobject, parsing only")
WAIT_FOR_PROCESS = Measure("The longest wait during an import by another process", sum_up=max)
WAIT_FOR_THREAD = Measure("The longest wait during an import by another thread", sum_up=max)
WAKE_WORD = Measure("The wake-word match", OURS, Turn("warm", "wake_word", 3))
ANSWERING_MEMORY = Measure("Peak memory, answering", sum_up=max, is_memory=True)
IMPORTING_MEMORY = Measure("Peak memory, importing", sum_up=max, is_memory=True)

SCAN = Measure("Years: a scan of all the lines", "Python", Turn("years", "scan", 3))
BIRTHDAYS = Measure("Years: `birthdays`", OURS, Turn("years", "birthdays", 1))
COMING_UP = Measure("Years: `what's coming up?`", OURS, Turn("years", "coming_up", 1))
EVERYONE = Measure("Years: a question about everyone", OURS, Turn("years", "everyone", 1))
A_TAG = Measure("Years: a question about a tag of 50", OURS, Turn("years", "a_tag", 1))
A_TAGS_HEALTH = Measure("Years: the allergies of a tag of 50", OURS, Turn("years", "a_tags_health", 1))
TWO_CONDITIONS = Measure("Years: a question with two conditions", OURS, Turn("years", "two_conditions", 1))
LONG_ASK = Measure("Years: a question about the long card", OURS, Turn("years", "ask_long", 1))
LONG_SAVE = Measure("Years: a save to the long card", OURS, Turn("years", "save_long", 1))
TIDY = Measure("Years: `tidy`", OURS, Turn("years", "tidy", 1))
ERASE_UNKNOWN = Measure("Years: erasing an unknown name", OURS, Turn("years", "erase_unknown", 1))
ERASE_LINE = Measure("Years: erasing one line", OURS, Turn("years", "erase_line", 1))
YEARS_IMPORT = Measure("Years: import")

CIRCLES = (A_TAG, A_TAGS_HEALTH, TWO_CONDITIONS)
"""The only ones that are timed on a notebook of years at the larger size too."""
MEASURES = tuple(value for value in list(vars().values()) if isinstance(value, Measure))


@dataclass
class Figures:
    sizes: Sequence[int]
    versions: dict[str, str] = field(default_factory=dict)
    samples: dict[tuple[Measure, int], list[float]] = field(default_factory=lambda: defaultdict(list))

    def value(self, measure: Measure, size: int) -> float | None:
        samples = self.samples.get((measure, size))
        return measure.sum_up(samples) if samples else None

    def measured(self) -> list[Measure]:
        return [measure for measure in MEASURES if self.value(measure, self.sizes[0]) is not None]


def spell_seconds(seconds: float) -> str:
    """Two significant figures, which is as far as one run agrees with the next."""
    rounded = float(f"{seconds:.2g}")
    scale, unit = (1, "s") if rounded >= 1 else (1e3, "ms") if rounded >= 1e-5 else (1e6, "µs")
    return f"{rounded * scale:g} {unit}"
