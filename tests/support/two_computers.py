"""Two homes that began as one, and a sync program that is only a file copy."""

import shutil

from support.folks import AT_PROMPT
from support.vaults import Owner

DROPBOX = "vault (Mel's conflicted copy 2026-12-01).db"


def fork(owner, home):
    owner.close()
    other = Owner(shutil.copytree(owner.home, home))
    other.clock.at = owner.clock.at
    return other


def leave_copy(of, beside, name=DROPBOX):
    of.close()
    return shutil.copyfile(of.home / "vault.db", beside.home / name)


def join(owner, path, **options):
    return owner.container.conflicts().join(str(path), AT_PROMPT, **options)


def tell(owner, *messages):
    """Says yes to whatever is asked."""
    for words in messages:
        reply = owner.say(words)
        if reply.kind == "question" and reply.choices:
            owner.say("1")
