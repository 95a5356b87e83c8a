"""What each app shows for a message, by its published rules. A mention, a preview or too long a message fails."""

import re

from myfolks.adapters.surfaces.discord import DiscordSurface
from myfolks.adapters.surfaces.fenced import FencedSurface
from myfolks.adapters.surfaces.plain_text import PlainTextSurface
from myfolks.adapters.surfaces.signal import SignalSurface
from myfolks.adapters.surfaces.slack import FencedSlackSurface, SlackSurface
from myfolks.adapters.surfaces.telegram import TelegramSurface
from myfolks.adapters.surfaces.whatsapp import WhatsAppSurface

# Discord tries its rules in order at each position. Nothing inside a link is an escape.
_DISCORD = re.compile(
    r"\\(?P<escaped>[^0-9A-Za-z\s])"
    r"|(?P<link>https?://[^\s<]+[^<.,:;\"')\]\s])"
    r"|^ *(?:#{1,3} |-# |>{1,3} |[-*] |\d+\. )"
    r"|(?P<mark>\*|_|~~|\|\||`)[\s\S]+?(?P=mark)|\[[^\]]*\]\([^)]*\)|<[^\s>]+>|:[\w+-]+:|@everyone|@here",
    re.MULTILINE,
)
_WHATSAPP = re.compile(
    r"```(?P<monospace>[\s\S]+?)```|`[^`\n]+`|^(?:[-*] |> )"
    r"|(?<![^\W_])(?P<mark>[*_~])\S(?:[^\n]*?\S)??(?P=mark)(?![^\W_])",
    re.MULTILINE,
)
_MARKDOWN = re.compile(
    r"```\n(?P<code>[\s\S]*?)\n?```|[*_~`\\<]|&\w+;|\]\(|://|www\.|@\w|:\w+:|^ *(?:[#>+-]|\d+\.) ", re.MULTILINE
)
MARKUP = "(markup)"


def _units(text):
    return len(text.encode("utf-16-le")) // 2


def _slack_entities(text):
    assert not re.search("<[^>]*>", text)
    return re.sub("&(amp|lt|gt);", lambda entity: {"amp": "&", "lt": "<", "gt": ">"}[entity[1]], text)


def telegram(message):
    text = message["text"]
    assert _units(text) <= 4096
    assert not message.get("parse_mode")
    assert message.get("disable_web_page_preview") or message["link_preview_options"]["is_disabled"]
    assert not message.get("disable_notification")
    code = {
        (entity["offset"], entity["length"]) for entity in message.get("entities") or () if entity["type"] == "code"
    }
    for name in re.finditer(r"\B@\w{4,}", text, re.ASCII):
        assert text[name.start() - 1 : name.start()].isalnum() or (_units(text[: name.start()]), len(name[0])) in code
    return text


def discord(message):
    assert _units(message["content"]) <= 2000
    assert message["allowed_mentions"] == {"parse": []}
    assert message["flags"] == 4  # no embeds, and not silent
    return _DISCORD.sub(lambda rule: rule["escaped"] or rule["link"] or MARKUP, message["content"])


def slack(message):
    assert _units(message["text"]) <= 4000
    assert (message["mrkdwn"], message["unfurl_links"], message["unfurl_media"]) == (False, False, False)
    (block,) = message["blocks"]
    (section,) = block["elements"]
    (element,) = section["elements"]
    assert (block["type"], section["type"], element["type"]) == ("rich_text", "rich_text_section", "text")
    assert _slack_entities(message["text"]) == element["text"]
    return element["text"]


def whatsapp(message):
    assert _units(message["text"]) <= 4096
    return _WHATSAPP.sub(lambda rule: rule["monospace"] or MARKUP, message["text"])


def signal(message):
    assert len(message["message"].encode()) <= 2000
    assert set(message) <= {"message", "account", "recipient", "groupId"}
    return message["message"]


def plain_text(message):
    assert len(message["text"].encode()) <= 1600
    assert not re.search("[\x00-\x08\x0b-\x1f]", message["text"])
    return message["text"]


def markdown(message):
    return _MARKDOWN.sub(lambda rule: rule["code"] or MARKUP, plain_text(message))


def slack_markdown(message):
    return _slack_entities(markdown(message))


MODELS = {
    TelegramSurface: telegram,
    DiscordSurface: discord,
    SlackSurface: slack,
    WhatsAppSurface: whatsapp,
    SignalSurface: signal,
    PlainTextSurface: plain_text,
    FencedSurface: markdown,
    FencedSlackSurface: slack_markdown,
}


def sent(surface, reply):
    messages = []
    surface(messages.append).deliver(reply)
    return messages


def seen(surface, reply):
    return [MODELS[surface](message) for message in sent(surface, reply)]
