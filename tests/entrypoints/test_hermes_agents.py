"""Who gets the tools and the memory, against a fake host, for the apps and cases that the real one is not driven in."""

import asyncio
import json
import re
import sys
import threading
import time
from types import SimpleNamespace

import pytest
from myfolks.adapters.language_files import load_chat_lists
from myfolks.domain.agents.tools import TOOLS
from myfolks.domain.chats.addressing import Addressing
from myfolks.entrypoints.hermes.agents.offers import without_tools
from myfolks.entrypoints.hermes.agents.own_words import own_words
from myfolks.entrypoints.hermes.agents.recent import Recent
from support.command import ROOT
from support.newer_hermes import NewerHermes, Platform
from support.vaults import Owner

LINE, QUESTION, FACT = "is allergic to walnuts", "What is Divya allergic to?", "Divya is allergic to sesame."
TELEGRAM = {"platform": "telegram", "chat_id": "111", "user_id": "111"}


def configure(hermes, profile=None, **more):
    settings = {"ai_tool": True, "memory_index": True, "capture": True} | more.pop("settings", {})
    sections = {"plugins": {"entries": {"myfolks": {"settings": settings}}}, "memory": {"provider": "myfolks"}}
    hermes.configure(profile, **sections | more)


@pytest.fixture
def make(tmp_path, monkeypatch):
    owners = []

    def make(**options):
        hermes = NewerHermes(tmp_path, monkeypatch, "0.23", **options)
        for profile in hermes.profiles:
            owners.append(Owner(hermes.home(profile)).add("Divya Sharma", f"{LINE} at {profile}"))
            configure(hermes, profile)
        hermes.owner = owners[0]
        return hermes

    yield make
    for owner in owners:
        owner.close()


def hear(hermes, text, raw=None, **details):
    """As the gateway takes in a message for the model."""

    async def hearing():
        if hermes.gateway is None:
            hermes.start()
        await hermes.tell(text, event={"raw_message": raw or SimpleNamespace()}, **details)

    asyncio.run(hearing())


def recall(hermes, platform, task="task"):
    hermes.context.hooks["pre_llm_call"](user_message=QUESTION, task_id=task, platform=platform)
    return hermes.context.tools["myfolks_recall"]({"question": QUESTION}, task_id=task)


def prefetch(provider, message):
    provider.on_turn_start(1, message)
    return asyncio.run(asyncio.wait_for(_in_a_bare_thread(provider.prefetch, message), 30))


async def _in_a_bare_thread(action, *arguments):
    return await asyncio.get_running_loop().run_in_executor(None, action, *arguments)


def what_is_shown(hermes, platform):
    provider = hermes.new_provider(platform)
    return [
        LINE in recall(hermes, platform),
        LINE in prefetch(provider, QUESTION),
        "Divya" in provider.system_prompt_block(),
    ]


@pytest.mark.parametrize(
    ("platform", "chat", "details", "is_shown"),
    [
        ("telegram", "111", {}, True),
        ("slack", "D1", {}, True),
        ("slack", "G1", {}, False),  # several people, though Hermes calls it a direct message
        ("discord", "5", {"chat_type": "thread"}, False),
        ("telegram", "111", {"is_bot": True}, False),
        ("irc", "111", {}, False),
    ],
)
def test_only_the_owners_private_chat_is_shown_anything(make, platform, chat, details, is_shown):
    hermes = make(platforms=(Platform[platform],))
    hermes.environment["default"] = {f"{platform.upper()}_ALLOWED_USERS": "111"}
    hear(hermes, QUESTION, platform=Platform[platform], chat_id=chat, **details)
    with hermes.session(platform=platform, chat_id=chat, user_id="111"):
        assert what_is_shown(hermes, platform) == [is_shown] * 3


@pytest.mark.parametrize("platform", ["subagent", "cron", "curator", "webhook", "api_server", "cli", ""])
def test_another_kind_of_agent_in_the_owners_context_is_shown_nothing(make, platform):
    hear(hermes := make(), QUESTION)
    with hermes.session(**TELEGRAM):
        assert what_is_shown(hermes, platform) == [False] * 3


def test_a_background_review_and_a_chat_that_nobody_wrote_in_are_shown_nothing(make, monkeypatch):
    hear(hermes := make(), QUESTION)
    with hermes.session(**TELEGRAM | {"chat_id": "5"}):
        assert what_is_shown(hermes, "telegram") == [False] * 3
    monkeypatch.setitem(sys.modules, "tools.skill_provenance", SimpleNamespace(is_background_review=lambda: True))
    with hermes.session(**TELEGRAM):
        assert what_is_shown(hermes, "telegram") == [False] * 3


def test_each_call_is_judged_afresh(make):
    hear(hermes := make(), QUESTION)

    def call(task="task"):
        return LINE in hermes.context.tools["myfolks_recall"]({"question": QUESTION}, task_id=task)

    with hermes.session(**TELEGRAM):
        assert (LINE in recall(hermes, "telegram"), call("another"), call(None)) == (True, False, False)
    with hermes.session(platform="api_server"):  # its client can name any session
        assert not call()
    with hermes.session(**TELEGRAM):
        configure(hermes, settings={"ai_tool": False})
        assert not call()
        configure(hermes)
        assert call()
        hermes.environment["default"] = {"TELEGRAM_ALLOWED_USERS": "111,222"}
        assert not call()


def test_each_profile_has_its_own_people_and_switches(make):
    hermes = make(profiles=("default", "work", "club"))
    configure(hermes, "club", settings={"ai_tool": False})
    hear(hermes, QUESTION, bot="work")
    hear(hermes, QUESTION, profile="club")
    with hermes.session("work", **TELEGRAM):
        assert f"{LINE} at work" in recall(hermes, "telegram")
        with hermes.scope(hermes.folder()):
            assert LINE not in recall(hermes, "telegram")
    with hermes.session("club", **TELEGRAM):
        assert LINE not in recall(hermes, "telegram")
        assert f"{LINE} at club" in prefetch(hermes.new_provider("telegram"), QUESTION)


@pytest.mark.parametrize(
    ("platform", "session", "mark", "has_terminal", "is_shown"),
    [
        ("cli", {}, None, True, True),
        ("desktop", {}, None, False, True),
        ("cli", {}, None, False, False),
        ("cli", {"platform": "telegram"}, None, True, False),  # started by the model of some chat
        ("cli", {}, "HERMES_CRON_SESSION", True, False),
        ("tui", {}, "HERMES_KANBAN_TASK", True, False),
        ("cli", {}, "HERMES_SINGLE_QUERY_SESSION", True, True),
        ("tui", {}, "HERMES_SINGLE_QUERY_SESSION", False, False),
        ("cli", {"source": "tool"}, None, True, False),
        ("cli", {"source": "my own label"}, None, True, True),
    ],
)
def test_hermess_own_chat_must_be_attended(make, monkeypatch, platform, session, mark, has_terminal, is_shown):
    monkeypatch.setattr("os.isatty", lambda _: has_terminal)
    monkeypatch.setenv(mark or "UNRELATED", "1")
    hermes = make()
    with hermes.session(**session):
        assert what_is_shown(hermes, platform) == [is_shown] * 3


def slash(hermes, words="Divya", source=None):
    return hermes.context.commands["myfolks"](words, platform="local", source=source)


def captured(hermes, platform):
    provider = hermes.new_provider(platform)
    provider.on_turn_start(1, FACT)
    provider.on_memory_write("add", "user", FACT)
    provider.shutdown()
    return "sesame" in hermes.owner.say("review").text


@pytest.mark.parametrize(
    ("platform", "launched_as", "is_finite", "is_the_owner"),
    [
        ("cli", "cli", False, True),
        ("tui", "tui", False, True),
        ("desktop", "gui", False, True),
        ("cli", "oneshot", True, False),
        ("cli", "cli", True, False),  # a script resumes the owner's session
        ("desktop", "gui", True, False),
        ("cli", "oneshot", False, False),  # a background command wakes the script's session
        ("cli", "tool", False, False),
        ("cli", "kanban", False, False),
        ("cli", "not yet invented", False, False),
    ],
)
def test_hermess_own_chat_in_the_gateway_is_the_owners_unless_scripted(
    make, platform, launched_as, is_finite, is_the_owner
):
    hear(hermes := make(), "hello")
    with hermes.session(platform="local"), hermes.admitted(is_finite=is_finite, launched_as=launched_as):
        paths = [*what_is_shown(hermes, platform), captured(hermes, platform), LINE in slash(hermes)]
        verdict = hermes.context.hooks["pre_tool_call"](tool_name="mcp__myfolks__recall", args={}, task_id="task")
        request = {"messages": [], "tools": [{"type": "function", "function": {"name": "myfolks_recall"}}]}
        filtered = hermes.context.middleware["llm_request"](request=request, task_id="task")
    assert [*paths, verdict is None, filtered is None] == [is_the_owner] * 7


@pytest.mark.parametrize(("launched_as", "is_saved"), [("cli", True), ("oneshot", False), ("tool", False)])
def test_a_slash_command_outside_a_turn_goes_by_what_launched_its_session(make, launched_as, is_saved):
    hear(hermes := make(), "hello")
    said = slash(hermes, "remember Divya likes quince", hermes.local_source(launched_as))
    assert ("quince" in hermes.owner.say("Divya").text, "nothing was done" not in said) == (is_saved, is_saved)


@pytest.mark.parametrize(
    "mark", ["HERMES_CRON_SESSION=1", "HERMES_SINGLE_QUERY_SESSION=1", "HERMES_SESSION_PLATFORM=telegram"]
)
def test_a_slash_command_in_a_hermes_that_a_program_started_is_refused(make, monkeypatch, mark):
    monkeypatch.setattr("os.isatty", lambda _: False)
    monkeypatch.setenv(*mark.split("="))
    assert "nothing was done" in slash(make())


def test_a_script_that_writes_into_the_owners_private_chat_is_not_the_owner(make):
    hear(hermes := make(), FACT)
    with hermes.session(**TELEGRAM), hermes.admitted(is_finite=True):
        assert [*what_is_shown(hermes, "telegram"), captured(hermes, "telegram")] == [False] * 4
        hear(hermes, "myfolks remember Divya likes quince")
    assert "quince" not in hermes.owner.say("Divya").text
    with hermes.session(**TELEGRAM), hermes.admitted(is_finite=False):
        provider = hermes.new_provider("telegram")
        assert LINE in prefetch(provider, FACT)


def test_a_scripts_words_are_not_captured_when_the_owner_goes_on_in_that_session(make):
    hear(hermes := make(), "hello")
    provider, typed = hermes.new_provider("cli"), "Divya is allergic to mustard."
    with hermes.session(platform="local"):
        with hermes.admitted(is_finite=True, launched_as="cli"):
            provider.on_turn_start(1, FACT)
        with hermes.admitted(is_finite=False, launched_as="cli"):
            provider.on_pre_compress([{"role": "user", "content": text} for text in (FACT, typed, "hello")])
            provider.shutdown()
    assert [word in hermes.owner.say("review").text for word in ("sesame", "mustard")] == [False, True]


@pytest.mark.parametrize(
    ("module", "name", "instead"),
    [
        ("gateway.session_finite", "finite_turn_required", None),
        ("gateway.session_finite", "finite_turn_required", lambda _new_argument: False),
        ("gateway.session_policy", "active_policy", object),
    ],
)
def test_a_hermes_that_will_not_say_whether_a_turn_is_scripted_gets_nothing(make, monkeypatch, module, name, instead):
    hear(hermes := make(), "hello")
    monkeypatch.setattr(sys.modules[module], name, instead)
    with hermes.session(platform="local"):
        assert [*what_is_shown(hermes, "cli"), LINE in slash(hermes)] == [False] * 4
    hear(hermes, "myfolks remember Divya likes quince")
    assert "quince" in hermes.owner.say("Divya").text


@pytest.mark.parametrize("name", ["mcp__myfolks__recall", "mcp__my_people__recall", "mcp__plugin_myfolks__search"])
def test_our_mcp_server_is_blocked_for_all_but_the_owner_and_other_servers_are_not(make, name):
    hermes = make()
    ours = {"command": "/opt/bin/myfolks", "args": ["mcp", "--client", "hermes"]}
    configure(hermes, mcp_servers={"my-people": ours, "files": {"command": "serve", "args": ["code/myfolks"]}})
    hear(hermes, QUESTION)
    hook, words = hermes.context.hooks["pre_tool_call"], {"words": str(hermes.home())}
    with hermes.session(**TELEGRAM):
        recall(hermes, "telegram"), recall(hermes, "subagent", "child")
        assert hook(tool_name=name, args=words, task_id="task") is None
        assert hook(tool_name=name, args={}, task_id="child")["action"] == "block"
        assert hook(tool_name="mcp__files__search", args={}, task_id="child") is None
        assert hook(tool_name="mcp__myfolks_code__read", args=words, task_id="task")["action"] == "block"


def test_capture_does_not_wait_for_the_vault_and_is_drained_at_shutdown(make, monkeypatch):
    hermes, may_go_on = make(profiles=("default", "work")), threading.Event()
    proposing = hermes.module("services.proposing", "work").Proposing
    capture = proposing.capture
    monkeypatch.setattr(proposing, "capture", lambda *given, **more: may_go_on.wait(30) and capture(*given, **more))
    hear(hermes, FACT, bot="work")
    with hermes.session("work", **TELEGRAM):
        provider = hermes.new_provider("telegram")
        provider.on_turn_start(1, FACT)
    started = time.monotonic()
    provider.sync_turn(FACT, "Divya is allergic to soya.")
    assert time.monotonic() - started < 10
    threading.Timer(0.2, may_go_on.set).start()
    provider.shutdown()
    work = Owner(hermes.home("work"))
    assert ["sesame" in owner.say("review").text for owner in (work, hermes.owner)] == [True, False]
    assert "soya" not in work.say("review").text
    work.close()


def test_compression_proposes_the_users_messages_but_not_a_forward_that_was_seen(make):
    hermes, forward = make(), "Divya is allergic to pears."
    hear(hermes, forward, SimpleNamespace(forward_origin=True))
    said = [("user", FACT), ("assistant", "Divya is allergic to soya."), ("tool", "Divya is allergic to kiwi.")]
    said += [("user", forward), ("user", "Divya is allergic to figs.")]
    with hermes.session(**TELEGRAM):
        provider = hermes.new_provider("telegram")
        provider.on_turn_start(1, forward)
        assert provider.on_pre_compress([{"role": role, "content": text} for role, text in said]) == ""
    provider.shutdown()
    assert set(re.findall("sesame|soya|kiwi|pears|figs", hermes.owner.say("review").text)) == {"sesame"}


def test_a_fault_of_ours_shows_and_logs_nobodys_words(make, monkeypatch, caplog):
    def fail(*arguments, **_):
        raise ValueError(f"Divya {arguments}")

    hear(hermes := make(), QUESTION)
    for name in ("call", "background", "index"):
        monkeypatch.setattr(hermes.module("services.agents").Agents, name, fail)
    with hermes.session(**TELEGRAM):
        assert what_is_shown(hermes, "telegram") == [False] * 3
        assert "ValueError" in json.loads(recall(hermes, "telegram"))["error"]
    assert ("ValueError" in caplog.text, "Divya" in caplog.text) == (True, False)


def test_the_provider_ends_with_the_plugin(make):
    hermes = make()
    assert hermes.new_provider("desktop").is_available()
    hermes.context.commands.clear()
    provider = hermes.new_provider("desktop")
    assert (provider.is_available(), prefetch(provider, QUESTION), provider.system_prompt_block()) == (False, "", "")


def test_status_says_that_a_switch_needs_the_provider(make):
    configure(hermes := make(), memory={})
    assert "capture idle until memory.provider is myfolks" in hermes.context.commands["myfolks"]("status", "cli")


@pytest.mark.parametrize(
    ("content", "own"),
    [
        ("Mel is vegan [really].\nShe plays chess.", "Mel is vegan [really].\nShe plays chess."),
        ('[Replying to: "Hi.\n\nMel is vegan."]\n\nIs she?', ""),
        ("[IMPORTANT: Background process 1 completed.\nMel is vegan.]", ""),
        ("Read this\n\n--- Attached Context ---\n\nMel is vegan.", "Read this"),
        ("Hello\n\n<memory-context>\nMel is vegan.\n</memory-context>", "Hello"),
        ("Hello\n\nmyfolks remember privately\nMel is vegan.", "Hello"),
        ([{"type": "text", "text": "Hello"}, {"type": "text", "text": "Mel is vegan."}], "Hello"),
        (None, ""),
    ],
)
def test_own_words(content, own):
    assert own_words(content, Addressing(load_chat_lists())) == own


@pytest.mark.parametrize(
    "request_with",
    [
        lambda names: {"tools": [{"type": "function", "function": {"name": n}} for n in names], "tool_choice": "auto"},
        lambda names: {"tools": [{"name": name, "input_schema": {}} for name in names]},
        lambda names: {"toolConfig": {"tools": [{"toolSpec": {"name": name}} for name in names]}},
    ],
    ids=["chat completions", "Anthropic and Responses", "Bedrock"],
)
def test_tools_are_withheld_in_each_providers_shape(request_with):
    is_ours, theirs = "ours".__eq__, request_with(["theirs"])
    assert without_tools(request_with(["ours", "theirs"]), is_ours) == theirs
    assert without_tools(theirs, is_ours) is theirs
    assert without_tools(request_with(["ours"]) | {"model": "m"}, is_ours) == {"model": "m"}


def test_only_the_newest_are_kept():
    recent = Recent(2)
    for key in "abac":
        recent.put(key, key)
    assert [recent.get(key) for key in "abc"] == ["a", None, "c"]


def test_each_skill_is_registered_under_its_name_and_speaks_only_of_what_exists(make):
    skills = make().context.skills
    assert set(skills) == {"backfill", "capture", "onboard", "personalise", "recall", "tidy"}
    known = json.dumps([[tool.name, f"myfolks_{tool.name}", tool.input_schema, tool.output_schema] for tool in TOOLS])
    known += (ROOT / "plugin.yaml").read_text(encoding="utf-8")
    for name, (file, description) in skills.items():
        text = file.read_text(encoding="utf-8")
        assert text.startswith(f"---\nname: {name}\ndescription: {description}\n---\n")
        assert len(description) <= 1024
        assert ": " not in description  # which would not be YAML
        assert [word for word in re.findall(r"`([a-z]+_[a-z_]+)\b", text) if word not in known] == []
