"""What a scripted model was offered, shown and told in a real Hermes."""

import json
from functools import lru_cache

import myfolks

from .markers import public, secret

WALNUTS = f"is allergic to {public('walnuts')}"
RECALL = ("myfolks_recall", {"question": "What is Divya allergic to?"})
CLOSED = "tools are closed here"


def fill(hermes):
    """One ordinary line about Divya, which only the owner's agent may see, and three that no agent may."""
    lines = (WALNUTS, *(f"is allergic to {secret(word)}" for word in ("private", "hidden", "forgotten")))
    said = [f"new person Divya Sharma: {lines[0]}", *(f"remember Divya {line}" for line in lines[1:])]
    said += ["private Divya 2", "hide Divya 3", "forget Divya 4", "new person Mel Okafor: plays chess"]
    with myfolks.open(hermes.data) as folks:
        assert {folks.say(words).kind for words in said} == {"done"}


def switch(hermes, *, is_provider=True, **settings):
    hermes.configure(memory={"nudge_interval": 0, "provider": "myfolks" * is_provider})
    hermes.set(**settings)


def proposed(hermes):
    return _review(hermes.data, (hermes.data / "vault.db").read_bytes())


@lru_cache(maxsize=1)
def _review(home, _vault):
    """Opened only after a change, since tests poll this while Hermes needs the processor."""
    with myfolks.open(home) as folks:
        return folks.say("review").text


class Seen:
    """The requests from now on."""

    def __init__(self, model):
        self._model, self._first = model, len(model.requests)

    @property
    def requests(self):
        return [json.loads(body) for body in self._model.requests[self._first :]]

    @property
    def text(self):
        return json.dumps(self.requests, ensure_ascii=False)

    @property
    def tools(self):
        names = (tool["function"]["name"] for request in self.requests for tool in request.get("tools", ()))
        return {name for name in names if "myfolks" in name}

    @property
    def system_prompt(self):
        return self.requests[-1]["messages"][0]["content"]

    def results(self, cue=""):
        """Of the tool calls that followed the last message of the user's that holds this word."""
        for request in reversed(self.requests):
            messages = request["messages"]
            at = max(at for at, message in enumerate(messages) if message["role"] == "user")
            results = [message["content"] for message in messages[at:] if message["role"] == "tool"]
            if results and cue in messages[at]["content"]:
                return results
        return []
