"""Who last wrote in each chat. A turn is told only a few ids, and those cannot show that a chat is private."""

from collections import deque
from dataclasses import dataclass, field

from .. import host, reading
from .recent import Recent

# Set on the gateway, so that it holds for every copy of this plugin that the process has loaded.
_SPEAKERS = "speakers_for_myfolks"
_MOST_WAITING = 20


@dataclass(frozen=True)
class Speaker:
    source: host.Source
    bot: str | None
    waiting: deque[tuple[str, str]] = field(repr=False)
    """Their own messages that no turn has taken yet, as typed and as Hermes has them. Only for the memory provider."""

    def typed_within(self, message: str) -> list[str]:
        """Takes those that went into a turn's message, beside whatever Hermes has quoted, inlined or joined."""
        lines = f"\n{message.strip()}\n"
        found = [forms for forms in tuple(self.waiting) if any(f"\n{text}\n" in lines for text in forms if text)]
        for forms in found:
            self.waiting.remove(forms)
        return [typed for typed, _ in found]


def note_speaker(gateway: host.Gateway, event: host.Event, bot: str | None, *, keeps_words: bool) -> None:
    """For a message that goes on to the model."""
    source = event.source
    place = host.Place.of(source, bot)
    if getattr(gateway, _SPEAKERS, None) is None:
        setattr(gateway, _SPEAKERS, Recent[Speaker]())
    known = speaker_at(gateway, place)
    speaker = Speaker(source, bot, known.waiting if known else deque(maxlen=_MOST_WAITING))
    getattr(gateway, _SPEAKERS).put(place, speaker)
    # An event with no message of the app's behind it is one that Hermes made up.
    if keeps_words and event.raw_message and reading.is_private(source) and not reading.is_second_hand(event):
        text = reading.typed_text(event).strip()
        if text and not text.startswith("/"):
            speaker.waiting.append((text, (event.text or "").strip()))


def speaker_at(gateway: host.Gateway, place: host.Place) -> Speaker | None:
    speakers: Recent[Speaker] | None = getattr(gateway, _SPEAKERS, None)
    return speakers.get(place) if speakers else None
