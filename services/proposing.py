"""`backfill` and capture. Both only propose: nothing reaches a card until the owner saves it."""

from collections.abc import Sequence

from ..domain.actions.outcome import Kind
from ..domain.model.access import Caller
from ..domain.model.errors import SourceError, UnclearSourceError
from ..domain.model.value import Value
from ..domain.model.voice import Sentences, Voice
from ..domain.proposals.passage import Passage
from ..domain.replies.reply import Reply, Row, Style, with_hint
from ..ports import PassageSource, Vault
from .work import Work, replying_to_errors


class Proposing(Value):
    """Finds lasting facts in old chats, notes and Hermes's turns, and puts them in `review`."""

    work: Work
    vault: Vault
    sentences: Sentences

    @replying_to_errors
    def backfill(self, sources: Sequence[PassageSource], caller: Caller, voice: Voice) -> Reply:
        """Every file is read to its end before anything is written. A broken one gives nothing, and stops no other."""
        from ..domain.proposals.proposing import found_in, propose

        found, problems, remarks = [], list[str](), list[str]()
        with self.work.store.unit() as unit:
            turn = self.work.turn(unit, caller, voice)
            for source in sources:
                try:
                    found.append(found_in(turn, source.name, source.passages()))
                except UnclearSourceError as question:
                    return Reply(Kind.QUESTION, (Row(Style.PLAIN, str(question)),))
                except SourceError as error:
                    problems.append(str(error))
                else:
                    remarks += (f"{source.name}: {text}" for text in getattr(source, "remarks", ()))
        if problems and not found:
            raise SourceError("\n".join(problems))
        reply = self.work.run(lambda turn: propose(turn, found), caller, voice)[1]
        return with_hint(reply, "\n".join([*(f"Passed over: {text}" for text in problems), *remarks]))

    def capture(self, texts: Sequence[str], *, is_agents_wording: bool = False) -> int:
        """Gives how many it proposed. With none, it writes nothing."""
        from ..domain.proposals.proposing import CAPTURING, FROM_CHAT, FROM_MEMORY, found_in, propose

        if not self.vault.exists():
            return 0
        passages = [Passage(text, self.work.clock.now(), is_agents_wording) for text in texts]
        source = FROM_MEMORY if is_agents_wording else FROM_CHAT
        outcome, _ = self.work.run(
            lambda turn: propose(turn, [found_in(turn, source, passages)]), CAPTURING, Voice(self.sentences)
        )
        return outcome.counts["proposed"]
