r"""Transcripts: `> words` is said, and the lines up to the next `>` or `##` are the reply.

`## title` starts a new notebook. `>> words` is said without showing the reply, which must be a `done`.
`>> wait 10 days` moves the clock. In what is said, `\n` is a line break.
"""

from .folks import Folks


def replayed(transcript, *, with_kinds=True):
    """The transcript with the replies that myfolks gives now."""
    folks, blocks = Folks(), []
    for line in transcript.splitlines():
        mark, _, words = line.partition(" ")
        words = words.replace("\\n", "\n")
        if mark == "##":
            folks = Folks()
            blocks.append(f"{line}\n\n")
        elif mark == ">>" and words.startswith("wait "):
            _, amount, unit = words.split()
            folks.clock.advance(**{unit: int(amount)})
            blocks.append(f"{line}\n")
        elif mark == ">>":
            folks.do(words)
            blocks.append(f"{line}\n")
        elif mark == ">":
            reply = folks.say(words)
            blocks.append(f"{line}\n{f'({reply.kind}) ' if with_kinds else ''}{reply.text}\n\n")
    return "".join(blocks).rstrip() + "\n"
