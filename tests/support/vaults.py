"""Real vaults in this process, with the owner's answers given beforehand."""

import base64
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from support.folks import AT_PROMPT, OWNER, Folks

PASSPHRASE = "correct horse stäple"
FROZEN = Path(__file__).parents[1] / "format1"


def thaw(folder, *names):
    folder.mkdir(exist_ok=True)
    for name in names:
        (folder / name).write_bytes(base64.decodebytes((FROZEN / f"{name}.txt").read_bytes()))
    return folder / names[0]


class Answers:
    """Every answer must be asked for, and none more."""

    def __init__(self, *answers):
        self.left = list(answers)

    def secret(self, _prompt):
        return self.left.pop(0)

    new_secret = word = secret


class Owner(Folks):
    def __init__(self, home):
        super().__init__(home)
        self.home = home

    def set_up(self):
        reply = self.container.upkeep().setup(OWNER, AT_PROMPT)
        self.code = reply.extra["recovery_code"]
        assert self.container.upkeep().confirm(self.code, AT_PROMPT).kind == "done"
        return self

    def status(self, *, verifies=False):
        return self.container.upkeep().status(OWNER, AT_PROMPT, verifies=verifies)

    def versions(self):
        return self.container.backups().versions(AT_PROMPT).extra.get("versions", [])

    def back_up(self, place, *answers):
        answers = answers or (self.code, PASSPHRASE)
        return _asking(answers, lambda prompts: self.container.backups().back_up(str(place), prompts, AT_PROMPT))

    def restore(self, what, *answers):
        backups = self.container.backups()
        if isinstance(what, int):
            return _asking(answers, lambda prompts: backups.restore_version(what, prompts, OWNER, AT_PROMPT))
        return _asking(answers, lambda prompts: backups.restore_backup(str(what), prompts, OWNER, AT_PROMPT))

    def recover(self, *answers):
        return _asking(answers, self.container.keys().recover)

    def new_code(self, *answers):
        return _asking(answers, lambda prompts: self.container.keys().new_code(prompts, OWNER))

    def files(self):
        self.close()
        return {path: path.read_bytes() for path in self.home.rglob("*") if path.is_file()}

    def version_files(self):
        return sorted((self.home / "versions").iterdir(), key=lambda path: int(path.name.partition("_")[0]))

    def drop_versions(self):
        shutil.rmtree(self.home / "versions")


def damage(path, part):
    """`snapshot` and `header` leave sound SQLite."""
    if part == "file":
        path.write_bytes(b"not a database at all" * 100)
        return
    column = "body" if part == "header" else "sealed"
    with closing(sqlite3.connect(path)) as db, db:
        (old,) = db.execute(f"select {column} from {part}").fetchone()
        db.execute(f"update {part} set {column} = ?", (old[:230] + bytes([old[230] ^ 1]) + old[231:],))


def _asking(answers, use_case):
    prompts = Answers(*answers)
    reply = use_case(prompts)
    assert prompts.left == [], reply.text
    return reply
