"""Just enough of Telegram's Bot API for a real Hermes, and a user's side of a chat with the bot."""

import itertools
import queue
import threading
import time
from contextlib import contextmanager, suppress

from .fake_model import MODEL_SAYS, PATIENCE

LONGEST = 4096


class Bot:
    def __init__(self, number):
        self.token = f"{number}:fake"
        self.user = {"id": number, "is_bot": True, "first_name": "Test", "username": f"test{number}_bot"}
        self.is_polled, self.ids, self.files, self.methods = threading.Event(), itertools.count(1), {}, set()
        self._updates, self._inboxes = queue.Queue(), {}
        self._confirming = threading.Lock()

    def inbox(self, chat_id):
        return self._inboxes.setdefault(chat_id, queue.Queue())

    def message(self, chat_id, sender, **fields):
        chat = {"id": chat_id, "type": "private" if chat_id > 0 else "group"}
        return {"message_id": next(self.ids), "date": int(time.time()), "chat": chat, "from": sender, **fields}

    def post(self, *messages):
        """They come in one poll, so no load on the machine can part them."""
        kinds = ["edited_message" if "edit_date" in message else "message" for message in messages]
        self._updates.put([{"update_id": next(self.ids), kind: one} for kind, one in zip(kinds, messages, strict=True)])

    def end_poll(self):
        """A poll that outlives its gateway would take the next one's first message."""
        self._updates = queue.Queue()
        self.is_polled.clear()

    @contextmanager
    def slow_to_confirm(self):
        """Inside, the user sees a message while the bot is still waiting to hear its id."""
        with self._confirming:
            yield

    def call(self, method, fields):
        self.methods.add(method)
        if method == "getUpdates":
            self.is_polled.set()
            with suppress(queue.Empty):
                return self._updates.get(timeout=0.3)
            return []
        if method == "sendMessage":
            message = self.message(int(fields["chat_id"]), self.user, text=fields["text"])
            self.inbox(int(fields["chat_id"])).put({**message, "parse_mode": fields.get("parse_mode")})
            with self._confirming:
                return message
        if method == "getFile":
            return {"file_id": fields["file_id"], "file_unique_id": fields["file_id"], "file_path": fields["file_id"]}
        webhook = {"url": "", "has_custom_certificate": False, "pending_update_count": 0}
        return {"getMe": self.user, "getWebhookInfo": webhook}.get(method, True)


class Chat:
    def __init__(self, bot, user_id, chat_id=None):
        self.bot, self._id = bot, chat_id or user_id
        self._user = {"id": user_id, "is_bot": False, "first_name": "Someone"}

    def text(self, text, **fields):
        if text[0] == "/":
            fields["entities"] = [{"type": "bot_command", "offset": 0, "length": len(text.split()[0])}]
        return self.bot.message(self._id, self._user, text=text, **fields)

    def file(self, name, content, **fields):
        key = f"file{next(self.bot.ids)}"
        self.bot.files[key] = content
        about = {"file_name": name, "mime_type": "text/vcard", "file_size": len(content.encode())}
        return self.bot.message(
            self._id, self._user, document={"file_id": key, "file_unique_id": key, **about}, **fields
        )

    def send(self, *messages):
        self.bot.post(*(self.text(one) if isinstance(one, str) else one for one in messages))

    def receive(self):
        return self.bot.inbox(self._id).get(timeout=PATIENCE)

    def say(self, *messages):
        """The text of the bot's next message."""
        self.send(*messages)
        return self.receive()["text"]

    def until(self, words):
        """The texts of the bot's messages, up to the first that holds these words."""
        texts = [self.receive()["text"]]
        while words not in texts[-1]:
            texts.append(self.receive()["text"])
        return texts

    def ask_the_model(self, *messages):
        self.send(*messages)
        return self.until(MODEL_SAYS)

    def unread(self):
        inbox = self.bot.inbox(self._id)
        return [inbox.get()["text"] for _ in range(inbox.qsize())]


def replying_to(message, part=None):
    return {"reply_to_message": message} | ({"quote": {"text": part, "position": 0}} if part else {})
