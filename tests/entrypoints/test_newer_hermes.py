"""The plugin against a fake of Hermes 0.22 and 0.23, and against hosts that lack what it looks for."""

import ast
import asyncio
import functools
import re
import subprocess
import sys
import threading
from datetime import datetime

import pytest
from support.command import ROOT
from support.newer_hermes import MODEL_SAYS, Adapter, Event, Gateway, NewerHermes, Platform, Source
from support.vaults import Answers, Owner

LINE = "is allergic to walnuts"


def on_a_loop(test):
    @functools.wraps(test)
    def running(*arguments, **options):
        asyncio.run(test(*arguments, **options))

    return running


def fill(home, *lines):
    owner = Owner(home).add("Divya Sharma", *lines).set_up()
    owner.clock.at = datetime.now().astimezone()
    owner.close()
    return owner


@pytest.fixture(params=["0.22", "0.23"])
def hermes(request, tmp_path, monkeypatch):
    hermes = NewerHermes(tmp_path, monkeypatch, request.param)
    hermes.owner = fill(hermes.home(), LINE)
    yield hermes
    hermes.owner.close()


@pytest.fixture
def latest(tmp_path, monkeypatch):
    def make(**options):
        return NewerHermes(tmp_path, monkeypatch, "0.23", **options)

    return make


@on_a_loop
async def test_the_owner_is_answered_past_hermess_own_route_also_while_busy(hermes):
    hermes.start()
    assert LINE in await hermes.tell("myfolks Divya allergy")
    hermes.is_busy = True
    assert "a — b" in await hermes.tell("/myfolks remember Divya likes a — b")
    assert (hermes.to_the_model, hermes.stored) == ([], [])


@on_a_loop
async def test_the_slash_command_answers_only_hermess_own_chats(hermes):
    hermes.start()
    for platform in ("local", "cli", "tui", "desktop"):
        assert LINE in await hermes.slash("contacts", "Divya", platform)
    for platform in ("telegram", "api_server", ""):
        assert "could not take" in await hermes.slash("myfolks", "Divya", platform)


def test_a_message_that_had_no_hook_is_kept_from_the_model(hermes):
    said = hermes.model_turn("myfolks remember Divya likes quince")
    assert ("nothing was saved" in said + "".join(hermes.to_the_model), "quince" in str(hermes.to_the_model)) == (
        True,
        False,
    )
    assert (hermes.model_turn("what is myfolks?"), hermes.to_the_model[-1]) == (MODEL_SAYS, "what is myfolks?")


@on_a_loop
async def test_an_isolated_plugin_withholds_the_message_and_says_why(hermes):
    hermes.start()
    hermes.is_isolated = True
    hermes.configure(plugins={"isolation": "host"})
    assert "could not take" in await hermes.tell("myfolks remember Divya likes quince")
    assert "quince" not in str([hermes.to_the_model, hermes.stored])
    assert "plugins.isolation" in await hermes.slash("myfolks", "status", "cli")


@pytest.mark.parametrize(
    "broken",
    [
        "reading.typed_text",
        "reading.is_second_hand",
        "host.configuration",
        "host.profile_folder",
        "host.bots",
        "ingress.Arrival",
        "notebooks.visit_of",
        "sending.deliver",
    ],
)
@on_a_loop
async def test_whatever_of_ours_fails_the_message_goes_no_further(latest, monkeypatch, caplog, broken):
    def fail(*arguments, **_):
        raise ValueError(f"quince {arguments}")

    hermes, (module, name) = latest(), broken.split(".")
    hermes.start()
    monkeypatch.setattr(hermes.module(f"entrypoints.hermes.{module}"), name, fail)
    for _ in range(2):  # by the hook, then by the wrapped adapter
        await hermes.post("myfolks remember Divya likes quince")
        await asyncio.sleep(0.1)
    assert (hermes.to_the_model, "quince" in caplog.text) == ([], False)


@on_a_loop
async def test_slow_work_never_holds_up_the_gateway(latest, monkeypatch):
    hermes, may_go_on = latest(), threading.Event()
    fill(hermes.home(), LINE)
    hermes.start()
    work = hermes.module("services.work").Work
    run = work.run
    monkeypatch.setattr(work, "run", lambda *arguments: may_go_on.wait(30) and run(*arguments))
    await hermes.post("myfolks Divya")
    assert await hermes.tell("hello") == MODEL_SAYS
    may_go_on.set()
    assert LINE in await hermes.next_message()


@on_a_loop
async def test_an_ordinary_message_opens_no_vault_and_starts_no_task(latest, mocker):
    hermes = latest()
    hermes.start()
    await hermes.tell("hello")
    started = mocker.spy(hermes.module("entrypoints.hermes.answering").Answering, "in_the_background")
    reading = mocker.spy(hermes.module("entrypoints.hermes.host"), "configuration")
    assert await hermes.tell("hello\nmyfolks is a plugin", platform=Platform.telegram) == MODEL_SAYS
    assert (started.call_count, reading.call_count) == (
        1,
        0,
    )  # this fake has no queue, so the lines may be two messages
    await hermes.next_message()
    assert (await hermes.tell("hello again"), started.call_count) == (MODEL_SAYS, 1)


@on_a_loop
async def test_each_profile_has_its_own_people_owner_and_settings(latest):
    hermes = latest(profiles=("default", "work", "club"))
    fill(hermes.home(), LINE), fill(hermes.home("work"), "runs payroll"), fill(hermes.home("club"), "plays bass")
    hermes.environment["work"] = {"TELEGRAM_ALLOWED_USERS": "222"}
    hermes.set("work", wake_word="crm")
    hermes.start()
    assert "payroll" in await hermes.tell("crm Divya", "222", "work")
    assert LINE in await hermes.tell("myfolks Divya")
    assert "bass" in await hermes.tell("myfolks Divya", profile="club")  # routed there by the first profile's bot
    await hermes.post("/myfolks Divya", "111", "work")
    await hermes.post("/myfolks Divya", profile="deleted")
    assert await hermes.tell("myfolks Divya", "222", "work") == MODEL_SAYS
    assert "does not exist" in await hermes.next_message()
    assert hermes.to_the_model == ["myfolks Divya"]


@on_a_loop
async def test_a_bot_that_is_still_connecting_saves_to_its_own_profile(latest):
    hermes = latest(profiles=("default", "work"))
    owners, gateway = [fill(hermes.home(profile), LINE) for profile in hermes.profiles], hermes.start()
    await hermes.tell("hello")
    with hermes.scope(hermes.folder("work")):
        connecting = gateway._create_adapter(hermes, Platform.telegram, "work")  # noqa: SLF001
    await connecting.receive(Event("myfolks remember Divya runs payroll", Source(Platform.telegram, "111", "111"), "9"))
    await hermes.next_message("work")
    assert [owner.lines("Divya") for owner in owners] == [[LINE], [LINE, "runs payroll"]]
    for owner in owners:
        owner.close()


@pytest.mark.parametrize(
    ("environment", "details", "said"),
    [
        ({"GATEWAY_ALLOWED_USERS": " 111, "}, {}, LINE),
        ({"TELEGRAM_ALLOWED_USERS": "111,222"}, {}, "You are telegram:111"),
        ({"TELEGRAM_ALLOWED_USERS": "*"}, {}, "pair"),
        ({"GATEWAY_ALLOW_ALL_USERS": "yes"}, {}, "pair"),
        ({"IRC_ALLOWED_USERS": "111"}, {}, "pair"),
        ({"IRC_ALLOWED_ROLES": "9"}, {}, "pair"),
        ({}, {"approved": [{"platform": "telegram", "user_id": "111"}]}, LINE),
        ({}, {"approved": [{"platform": "signal", "user_id": "222"}]}, "pair"),
        ({}, {"allow_from": ["222"]}, "pair"),
        ({}, {"source": {"chat_type": "group"}}, "private chat"),
        ({"IRC_ALLOWED_USERS": "111"}, {"source": {"platform": Platform.irc}}, "cannot prove"),
    ],
)
@on_a_loop
async def test_the_owner_is_inferred_only_when_hermes_lets_in_one_person(latest, environment, details, said):
    hermes = latest(platforms=(Platform.telegram, Platform.irc))
    fill(hermes.home(), LINE)
    hermes.environment["default"] |= environment
    hermes.approved = details.get("approved", [])
    hermes.start().adapters[Platform.telegram].config.extra["allow_from"] = details.get("allow_from")
    assert said in await hermes.tell("myfolks Divya", **details.get("source", {}))


@on_a_loop
async def test_a_stranger_a_bot_and_a_missing_sender_get_silence(latest):
    hermes = latest()
    fill(hermes.home(), LINE)
    hermes.start()
    await hermes.post("myfolks Divya", "444")
    await hermes.post("myfolks Divya", None, chat_id="111")
    await hermes.post("myfolks Divya", is_bot=True)
    assert "Nobody is called" in await hermes.tell("myfolks Zed")
    await asyncio.sleep(0.2)
    assert (hermes.adapter().sent.empty(), hermes.to_the_model) == (True, [])


@on_a_loop
async def test_with_no_private_names_it_still_fails_closed_and_status_says_what_is_missing(latest, monkeypatch):
    hermes = latest()
    owner, gateway = fill(hermes.home(), LINE), hermes.start()
    monkeypatch.setattr(hermes.module("entrypoints.hermes.rounds"), "_FIRST_SECONDS", 0)
    del gateway._is_user_authorized, gateway._gateway_loop, hermes.adapter()._bot  # noqa: SLF001
    assert "pair" in await hermes.tell("myfolks Divya")
    code = owner.container.pairings().offer(Answers(owner.code)).extra["pairing_code"]
    owner.close()
    assert "Paired" in await hermes.tell(f"myfolks pair {code}")
    status = await hermes.tell("myfolks status")
    assert [gap for gap in ("must pair", "arrive joined", "Markdown", "first message") if gap not in status] == []


@on_a_loop
async def test_a_reminder_is_sent_once_though_every_profile_has_loaded_the_plugin(latest, monkeypatch):
    hermes = latest(profiles=("default", "work"))
    fill(hermes.home("work"), f"birthday {datetime.now().astimezone():%d %B}")
    for profile in hermes.profiles:
        monkeypatch.setattr(hermes.module("entrypoints.hermes.rounds", profile), "_FIRST_SECONDS", 0)
        monkeypatch.setattr(hermes.module("entrypoints.hermes.rounds", profile), "_ROUND_SECONDS", 0.05)
    gateway = hermes.start()
    for context in hermes.contexts.values():
        context.hooks["pre_gateway_dispatch"](
            event=Event("hi", Source(Platform.telegram, "1", "1"), "1"), gateway=gateway
        )
    said = [await hermes.tell("myfolks reminders on at 0", bot="work"), await hermes.next_message("work")]
    assert any("Divya Sharma (today)" in text for text in said)
    await asyncio.sleep(0.5)
    assert (hermes.adapter("work").sent.empty(), hermes.adapter().sent.empty(), hermes.to_the_model) == (True, True, [])


@on_a_loop
async def test_it_registers_what_its_manifest_declares_and_rebinds_no_class(latest):
    before = [dict(vars(kind)) for kind in (Adapter, Gateway)]
    hermes = latest()
    hermes.start()
    await hermes.tell("hello")
    manifest = (ROOT / "plugin.yaml").read_text(encoding="utf-8")
    declared = {
        kind: re.findall(r"- (\w+)", names) for kind, names in re.findall(r"provides_(\w+):\n((?:  - .*\n)+)", manifest)
    }
    assert declared == {kind: list(getattr(hermes.context, kind)) for kind in ("hooks", "tools", "middleware")}
    assert [dict(vars(kind)) for kind in (Adapter, Gateway)] == before


def test_loading_the_plugin_needs_no_package_so_a_missing_one_cannot_open_a_way_to_the_model():
    code = (
        "import sys; old = set(sys.modules); import myfolks.entrypoints.hermes.plugin; print(*set(sys.modules) - old)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"myfolks"}


def test_hermess_private_names_are_in_one_module():
    def private_names(node):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            yield node.attr
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        if isinstance(node, ast.ImportFrom) and not node.level:
            yield from (alias.name for alias in node.names)

    files = [*(ROOT / "entrypoints").rglob("*.py"), *(ROOT / "adapters/surfaces").rglob("*.py")]
    nodes = ((file.name, node) for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    assert {
        file for file, node in nodes for name in private_names(node) if re.fullmatch(r"_(?!asdict)[a-z]\w+", name)
    } == {"private.py"}
