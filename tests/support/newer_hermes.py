"""A fake of Hermes 0.22 and 0.23, written from their documentation and source. Neither can be installed here."""

import asyncio
import contextvars
import importlib.util
import inspect
import itertools
import json
import os
import sys
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import Enum
from types import ModuleType, SimpleNamespace

from .command import ROOT

Platform = Enum("Platform", {name: name for name in ("telegram", "discord", "slack", "whatsapp", "signal", "irc")})
MODEL_SAYS = "Hello from the model"
LOCAL = SimpleNamespace(value="local")


@dataclass
class Source:
    platform: Platform
    chat_id: str
    user_id: str | None
    chat_type: str = "dm"
    thread_id: str | None = None
    profile: str | None = None
    is_bot: bool = False


@dataclass
class Event:
    text: str
    source: Source
    message_id: str
    raw_message: object = None
    media_urls: list = field(default_factory=list)
    media_types: list = field(default_factory=list)
    reply_to_message_id: str | None = None
    reply_to_text: str | None = None


class Adapter:
    def __init__(self, hermes, platform, profile):
        self.hermes, self.platform, self.profile, self.sent = hermes, platform, profile, asyncio.Queue()
        self.config = SimpleNamespace(extra={})
        self._bot = SimpleNamespace(send_message=self.send)

    async def send(self, chat_id, text=None, **options):
        self.sent.put_nowait(text or options["content"])
        return SimpleNamespace(success=True, message_id=f"{chat_id}-{next(self.hermes.ids)}")

    async def receive(self, event):
        await self.handle_message(event)

    async def handle_message(self, event):
        if self.hermes.is_busy and self.hermes.version == "0.22":
            self.hermes.to_the_model.append(event.text)
            return
        event.source.profile = event.source.profile or self.profile
        with self.hermes.scope(self.hermes.folder(self.profile)):
            if answer := await self.hermes.dispatch(event):
                self.hermes.stored.append(answer)
                await self.send(event.source.chat_id, answer)


class Gateway:
    def __init__(self, hermes):
        self.config = SimpleNamespace(multiplex_profiles=len(hermes.profiles) > 1)
        self.adapters = {app: Adapter(hermes, app, None) for app in hermes.platforms}
        self._profile_adapters = {
            name: {app: Adapter(hermes, app, name) for app in hermes.platforms} for name in hermes.profiles[1:]
        }
        self.pairing_store = SimpleNamespace(list_approved=lambda: hermes.approved)
        self._gateway_loop, self._is_user_authorized = asyncio.get_running_loop(), hermes.lets_in

    def _create_adapter(self, hermes, platform, profile):
        return Adapter(hermes, platform, profile)

    def _delivery_adapter_for(self, source):
        return self._profile_adapters.get(source.profile, self.adapters).get(source.platform)


class Context:
    def __init__(self):
        self.hooks, self.commands, self.middleware, self.tools, self.skills = {}, {}, {}, {}, {}

    def register_hook(self, hook_name, callback):
        assert any(one.kind is one.VAR_KEYWORD for one in inspect.signature(callback).parameters.values())
        self.hooks[hook_name] = callback

    def register_middleware(self, kind, callback):
        self.middleware[kind] = callback

    def register_command(self, name, handler, description="", args_hint=""):  # noqa: ARG002
        self.commands[name] = handler

    def register_cli_command(self, *_):
        pass

    def register_tool(self, name, toolset, schema, handler, check_fn=None):  # noqa: ARG002
        self.tools[name] = handler

    def register_skill(self, name, path, description=""):
        self.skills[name] = (path, description)

    def register_memory_provider(self, provider):
        """Only the memory loader's own context keeps it."""


class MemoryLoader:
    """It makes up every other method of a context."""

    def register_memory_provider(self, provider):
        self.provider = provider

    def __getattr__(self, name):
        return getattr(Context(), name)


def _policy(launched_as):
    return SimpleNamespace(source=launched_as) if launched_as else None


class NewerHermes:
    """Each profile loads the plugin's folder afresh, under a name of its own, and the active home is a context."""

    def __init__(self, root, monkeypatch, version, profiles=("default",), platforms=(Platform.telegram,)):
        self.root, self.version, self.profiles, self.platforms = root, version, profiles, platforms
        self.ids, self.to_the_model, self.stored, self.approved = itertools.count(1), [], [], []
        self.is_busy = self.is_isolated = False
        self.environment = {name: {"TELEGRAM_ALLOWED_USERS": "111"} for name in profiles}
        self._home = contextvars.ContextVar("home", default=root)
        self._session = contextvars.ContextVar("session")
        self._finite = contextvars.ContextVar("finite", default=None)
        self._policy = contextvars.ContextVar("policy", default=None)
        self.gateway, self.contexts, self._monkeypatch = None, {}, monkeypatch
        for name, members in self._modules().items():
            module = ModuleType(name)
            vars(module).update(members)
            monkeypatch.setitem(sys.modules, name, module)
        for profile in profiles:
            self.folder(profile).mkdir(parents=True, exist_ok=True)
            self.contexts[self.folder(profile)] = self._load(profile)

    def folder(self, profile=None):
        return self.root if profile in (None, "default") else self.root / "profiles" / profile

    def home(self, profile=None):
        return self.folder(profile) / "plugin-data/myfolks"

    def configure(self, profile=None, **configuration):
        (self.folder(profile) / "config.yaml").write_text(json.dumps(configuration))

    def set(self, profile=None, **settings):
        self.configure(profile, plugins={"entries": {"myfolks": {"settings": settings}}})

    @property
    def context(self):
        return self.contexts[self._home.get()]

    @contextmanager
    def scope(self, folder):
        token = self._home.set(folder)
        try:
            yield
        finally:
            self._home.reset(token)

    def start(self):
        self.gateway = Gateway(self)
        return self.gateway

    def adapter(self, bot=None, platform=Platform.telegram):
        return self.gateway._delivery_adapter_for(Source(platform, "", "", profile=bot))  # noqa: SLF001

    async def post(self, text, user="111", bot=None, platform=Platform.telegram, event=None, **source):
        source = Source(platform, source.pop("chat_id", user), user, **source)
        await self.adapter(bot, platform).receive(Event(text, source, str(next(self.ids)), **(event or {})))

    async def tell(self, text, user="111", bot=None, platform=Platform.telegram, **details):
        await self.post(text, user, bot, platform, **details)
        return await self.next_message(bot, platform)

    async def next_message(self, bot=None, platform=Platform.telegram):
        return await asyncio.wait_for(self.adapter(bot, platform).sent.get(), 30)

    def lets_in(self, source):
        allowed = self._secret(f"{source.platform.value.upper()}_ALLOWED_USERS") or ""
        return allowed == "*" or source.user_id in allowed.split(",")

    async def dispatch(self, event):
        gateway = object() if self.is_isolated else self.gateway
        verdict = self.context.hooks["pre_gateway_dispatch"](event=event, gateway=gateway, session_store=None) or {}
        if verdict.get("action") == "skip" or not self.lets_in(event.source):
            return None
        event = replace(event, text=verdict.get("text", event.text))
        name, _, words = event.text.partition(" ")
        if name.startswith("/") and name[1:] in self.context.commands:
            return await self.slash(name[1:], words, event.source.platform.value, event.source)
        return self.model_turn(f"{event.reply_to_text or ''}{event.text}")

    async def slash(self, name, words, platform, source=None):
        """In the gateway's process and on a worker thread, even for the terminal chat."""
        self._session.set({"HERMES_SESSION_PLATFORM": platform})
        told = {"platform": platform, "source": source} if self.version == "0.23" else {}
        return await asyncio.to_thread(self.context.commands[name], words, **told)

    def model_turn(self, text):
        verdict = self.context.hooks["pre_llm_call"](session_id="1", user_message=text, platform="api") or {}
        if verdict.get("action") == "block" and self.version == "0.23":
            return verdict["message"]
        request = {"messages": [{"role": "user", "content": [{"type": "text", "text": text}]}]}
        request = (self.context.middleware["llm_request"](request=request) or {"request": request})["request"]
        content = request["messages"][0]["content"]
        self.to_the_model.append(content if isinstance(content, str) else content[0]["text"])
        return MODEL_SAYS

    @contextmanager
    def session(self, profile=None, **values):
        """As inside a turn. Each value is named as its variable is, in lower case."""
        named = {f"HERMES_SESSION_{name.upper()}": value for name, value in values.items()}
        token = self._session.set(named | {"HERMES_SESSION_PROFILE": profile or ""})
        try:
            with self.scope(self.folder(profile)):
                yield
        finally:
            self._session.reset(token)

    @contextmanager
    def admitted(self, *, is_finite, launched_as=None):
        """As the gateway runs a turn. The client's environment stays behind, so no variable marks a script."""
        finite, policy = self._finite.set(is_finite), self._policy.set(_policy(launched_as))
        try:
            yield
        finally:
            self._policy.reset(policy)
            self._finite.reset(finite)

    @staticmethod
    def local_source(launched_as):
        """A slash command runs outside any turn, and only this leads to its session's policy."""
        return Source(LOCAL, launched_as, "uid:1000")

    def new_provider(self, platform):
        """As for each agent. The memory loader imports the folder under yet another name."""
        provider = self._load("memory", MemoryLoader).provider
        provider.initialize("1", platform=platform, agent_context="primary")
        return provider

    def _command(self, name):
        return self.context.commands.get(name)

    def _secret(self, name):
        profile = next(one for one in self.profiles if self.folder(one) == self._home.get())
        return self.environment[profile].get(name)

    def _configuration(self):
        file = self._home.get() / "config.yaml"
        return json.loads(file.read_text()) if file.exists() else {}

    def _modules(self):
        serve = {
            "get_profile_dir": self.folder,
            "profiles_to_serve": lambda **_: [(one, None) for one in self.profiles],
        }
        return {
            "hermes_constants": {"get_hermes_home": self._home.get},
            "hermes_cli": {"config": SimpleNamespace(load_config_readonly=self._configuration)},
            "hermes_cli.profiles": serve,
            "hermes_cli.plugins": {"get_plugin_command_handler": self._command},
            "agent": {},
            "agent.memory_provider": {"MemoryProvider": object},
            "agent.secret_scope": {"get_secret": self._secret},
            "gateway": {},
            "gateway.config": {"Platform": Platform},
            "gateway.session": {"SessionSource": Source},
            "gateway.session_context": {
                "get_session_env": lambda name: self._session.get({}).get(name, os.getenv(name))
            },
            "gateway.session_finite": {"finite_turn_required": self._finite.get},
            "gateway.session_policy": {
                "active_policy": self._policy.get,
                "policy_for_source": lambda _, source: _policy(source.chat_id if source.platform is LOCAL else None),
            },
            "gateway.run": {"_gateway_runner_ref": lambda: self.gateway, "_profile_runtime_scope": self.scope},
        }

    def _load(self, profile, new_context=Context):
        name = f"myfolks__home_{profile}"
        if name not in sys.modules:
            spec = importlib.util.spec_from_file_location(
                name, ROOT / "__init__.py", submodule_search_locations=[str(ROOT)]
            )
            sys.modules[name] = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[name])
        context = new_context()
        sys.modules[name].register(context)
        return context

    def module(self, name, profile="default"):
        return importlib.import_module(f"myfolks__home_{profile}.{name}")
