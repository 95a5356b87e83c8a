"""A model that always says the same, and keeps every request."""

import itertools
import json
import threading
from contextlib import contextmanager

MODEL_SAYS = "Hello from the model"
PATIENCE = 180
"""Seconds to wait for something that should happen at once, on a machine that may be loaded."""


class Model:
    def __init__(self):
        self.requests, self.tool_calls = [], []
        self.calls_on = {}
        """The calls to make, once, when the user's message holds a word. For agents that run side by side."""
        self._is_asked, self._may_answer = threading.Event(), threading.Event()
        self._may_answer.set()
        self._ids = itertools.count()

    @property
    def last_question(self):
        return [one for one in json.loads(self.requests[-1])["messages"] if one["role"] == "user"][-1]["content"]

    @contextmanager
    def thinking_about(self, ask):
        """Inside, the turn that `ask` starts is waiting for the model."""
        self._is_asked.clear()
        self._may_answer.clear()
        try:
            ask()
            assert self._is_asked.wait(PATIENCE)
            yield
        finally:
            self._may_answer.set()

    def _calls_cued_by(self, message):
        cues = [word for word in list(self.calls_on) if message["role"] == "user" and word in str(message["content"])]
        return self.calls_on.pop(cues[0], []) if cues else []

    def complete(self, body):
        """The response and its content type. It makes the calls in `tool_calls` first, if there are any."""
        self.requests.append(body)
        self._is_asked.set()
        self._may_answer.wait()
        calls, self.tool_calls = self.tool_calls or self._calls_cued_by(json.loads(body)["messages"][-1]), []
        functions = [{"name": name, "arguments": json.dumps(arguments)} for name, arguments in calls]
        made = [
            # Hermes drops a call whose id the session has seen before.
            {"index": at, "id": f"call{next(self._ids)}", "type": "function", "function": function}
            for at, function in enumerate(functions)
        ]
        message = {"role": "assistant", **({"tool_calls": made} if made else {"content": MODEL_SAYS})}
        choice = {"index": 0, "finish_reason": "tool_calls" if made else "stop"}
        if not json.loads(body).get("stream"):
            whole = {"id": "1", "object": "chat.completion", "choices": [{**choice, "message": message}]}
            return json.dumps(whole), "application/json"
        chunk = {
            "id": "1",
            "object": "chat.completion.chunk",
            "model": "fake",
            "choices": [{**choice, "delta": message}],
        }
        return f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n", "text/event-stream"
