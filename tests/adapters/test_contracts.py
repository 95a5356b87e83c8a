"""Every adapter against the suite of its port."""

import io
import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from myfolks.adapters.clock import SystemClock
from myfolks.adapters.keystores.file import FileKeyStore
from myfolks.adapters.sources.files import ContactFile
from myfolks.adapters.surfaces.json_lines import JsonSurface
from myfolks.adapters.surfaces.terminal import PlainSurface, TerminalSurface
from myfolks.adapters.vault.copies import SealedCopies
from myfolks.adapters.vault.memory import MemoryStore
from myfolks.adapters.vault.store import SealedStore
from myfolks.adapters.vault.vault import SealedVault
from myfolks.contract_tests.clock import ClockContract
from myfolks.contract_tests.conflicted_copies import ConflictedCopiesContract
from myfolks.contract_tests.contact_source import ContactSourceContract
from myfolks.contract_tests.copies import CopiesContract
from myfolks.contract_tests.keystore import KeyStoreContract
from myfolks.contract_tests.store import StoreContract
from myfolks.contract_tests.surface import ChatSurfaceContract, SurfaceContract, reply_of
from myfolks.contract_tests.vault import VaultContract
from support import chat_apps
from support.command import vcards
from support.exports import archive_of
from support.other_programs import monica, record, telegram, workbook, zipped
from support.two_computers import leave_copy
from support.vaults import Owner


class TestMemoryStore(StoreContract):
    @pytest.fixture
    def store(self):
        return MemoryStore()


class TestSealedVault(StoreContract, VaultContract, CopiesContract):
    @pytest.fixture
    def copies(self, store):
        return SealedCopies(store)

    @pytest.fixture
    def store(self, home):
        store = SealedStore(home, FileKeyStore(home))
        store.bytes_for_a_record = 1  # so that it keeps a log, as a large one does
        yield store
        store.close()

    @pytest.fixture
    def vault(self, store):
        return SealedVault(store)


class TestConflictedFiles(ConflictedCopiesContract):
    @pytest.fixture
    def owner(self, home):
        with closing(Owner(home)) as owner:
            yield owner

    @pytest.fixture
    def conflicted(self, owner):
        return owner.container.conflicted_copies()

    @pytest.fixture
    def save(self, owner):
        return lambda: owner.do(f"remember Ada has {owner.changes()} hens") and archive_of(owner)

    @pytest.fixture
    def leave_a_copy(self, owner):
        return lambda: str(leave_copy(owner, owner))


class TestFileKeyStore(KeyStoreContract):
    @pytest.fixture
    def open_keystore(self, home):
        return lambda: FileKeyStore(home)


class TestSystemClock(ClockContract):
    @pytest.fixture
    def clock(self):
        return SystemClock()


class TestContactFile(ContactSourceContract):
    @pytest.fixture
    def source_of(self, tmp_path):
        return lambda people: ContactFile(vcards(tmp_path / "a.vcf", *(f"FN:{n}\nTEL:{p}" for n, p in people.items())))

    @pytest.fixture
    def broken_source(self, tmp_path):
        return ContactFile(tmp_path / "missing.vcf")


class TestWorkbook(TestContactFile):
    @pytest.fixture
    def source_of(self):
        return lambda people: sent("a.xlsx", workbook(People=[["Full name", "Phone"], *map(list, people.items())]))


class TestMonica(TestContactFile):
    @pytest.fixture
    def source_of(self):
        def contact(name, phone):
            return record(name, {"contact_field": [record(data=phone, type="t-phone")]}, first_name=name)

        return lambda people: sent("a.json", monica(*(contact(*one) for one in people.items())))


class TestTelegramContacts(TestContactFile):
    @pytest.fixture
    def source_of(self):
        return lambda people: sent("a.json", telegram({"first_name": n, "phone_number": p} for n, p in people.items()))


class TestZipOfNotes(TestContactFile):
    @pytest.fixture
    def source_of(self):
        return lambda people: sent("a.zip", zipped({f"@{n}.md": f"phone:: {p}" for n, p in people.items()}))


def sent(name, content):
    return ContactFile(Path(name), content=content)


class Screen(io.StringIO):
    def isatty(self):
        return True


def written(surface, reply):
    stream = Screen()
    surface(stream).deliver(reply)
    return stream.getvalue()


class TestPlainSurface(SurfaceContract):
    @pytest.fixture
    def shown(self):
        return lambda reply: written(PlainSurface, reply)


class TestTerminalSurface(SurfaceContract):
    @pytest.fixture
    def shown(self):
        return lambda reply: re.sub("\x1b\\[[0-9;]*m", "", written(TerminalSurface, reply))


class TestJsonSurface(SurfaceContract):
    @pytest.fixture
    def shown(self):
        return lambda reply: json.loads(written(JsonSurface, reply))["text"]


class TestChatSurfaces(ChatSurfaceContract):
    @pytest.fixture(params=chat_apps.MODELS, ids=lambda surface: surface.__name__)
    def messages(self, request):
        return lambda reply: chat_apps.seen(request.param, reply)


@pytest.mark.parametrize("surface", [PlainSurface, TerminalSurface, JsonSurface])
@pytest.mark.parametrize("escape", ["\x1b]0;title\x07", "\x1b[2J", "\x9b2J", "\rover", "\u202egnp.exe"])
def test_saved_text_is_never_a_terminal_escape(surface, escape):
    assert escape not in written(surface, reply_of(f"before {escape} after"))
