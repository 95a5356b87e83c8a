"""Slack shows the text of a rich text block as it is. Even with mrkdwn off, `text` would turn :name: into an emoji."""

import html

from .chat import ChatSurface, Message
from .fenced import FencedSurface


class SlackSurface(ChatSurface):
    limit = 4000

    def escape(self, text: str) -> str:
        return html.escape(text, quote=False)

    def message(self, text: str) -> Message:
        section = {"type": "rich_text_section", "elements": [{"type": "text", "text": text}]}
        return {
            "blocks": [{"type": "rich_text", "elements": [section]}],
            "text": self.escape(text),  # for the notification and for screen readers
            "mrkdwn": False,
            "parse": "none",
            "unfurl_links": False,
            "unfurl_media": False,
        }


class FencedSlackSurface(FencedSurface):
    """Slack obeys <!channel> even in a code block."""

    def escape(self, text: str) -> str:
        return super().escape(html.escape(text, quote=False))
