"""The plain words for what a vCard says in names, types and numbers."""

import binascii
import re

from ...domain.model.contacts import Field
from ..incoming_text import trimmed
from .file_details import plain_label
from .vcard_lines import Head

_RELATIONS = "SPOUSE MANAGER ASSISTANT CHILD".split()
_MESSENGERS = "AIM ICQ MSN QQ JABBER YAHOO SKYPE SIP TWITTER GROUPWISE GADUGADU MATRIX TELEGRAM WHATSAPP".split()
_VENDORS = ("X-", "X-MS-", "X-EVOLUTION-", "X-KADDRESSBOOK-X-")

PLAIN_PROPERTIES: dict[str, tuple[Field, str]] = {
    "NOTE": (Field.NOTE, ""),
    "TITLE": (Field.JOB, ""),
    "ROLE": (Field.OTHER, "role"),
    "BDAY": (Field.BIRTHDAY, ""),
    "ANNIVERSARY": (Field.DATE, "anniversary"),
    "DEATHDATE": (Field.DATE, "died"),
    "BIRTHPLACE": (Field.OTHER, "born in"),
    "RELATIONSHIP": (Field.OTHER, "relationship"),
    "X-MAIDENNAME": (Field.OTHER, "maiden name"),
    "X-PHONETIC-FIRST-NAME": (Field.OTHER, "first name sounds like"),
    "X-PHONETIC-MIDDLE-NAME": (Field.OTHER, "middle name sounds like"),
    "X-PHONETIC-LAST-NAME": (Field.OTHER, "last name sounds like"),
    "X-SKYPE-USERNAME": (Field.OTHER, "skype"),
    "X-GTALK": (Field.OTHER, "google talk"),
    "X-GOOGLE-TALK": (Field.OTHER, "google talk"),
    "X-MS-IMADDRESS": (Field.OTHER, "chat"),
    "X-KADDRESSBOOK-X-IMADDRESS": (Field.OTHER, "chat"),
    "X-KADDRESSBOOK-X-PROFESSION": (Field.OTHER, "profession"),
    "X-MS-INTERESTS": (Field.OTHER, "interests"),
    "X-MS-TEXT": (Field.OTHER, ""),
    "X-EVOLUTION-BLOG-URL": (Field.WEBSITE, "blog"),
    **{name: (Field.OTHER, name.lower()) for name in ("HOBBY", "INTEREST", "EXPERTISE", "PRONOUNS")},
    **{f"X-{name}": (Field.OTHER, name.lower()) for name in _MESSENGERS},
    **{f"X-CUSTOM{number}": (Field.OTHER, "") for number in range(1, 5)},
    **{f"{vendor}ANNIVERSARY": (Field.DATE, "anniversary") for vendor in _VENDORS},
    **{f"{vendor}{name}": (Field.RELATIVE, name.lower()) for vendor in _VENDORS for name in _RELATIONS},
    **{f"X-KADDRESSBOOK-X-{name}SNAME": (Field.RELATIVE, name.lower()) for name in _RELATIONS},
}
"""Their label follows from their name."""

TYPED_PROPERTIES = {
    "TEL": Field.PHONE,
    "X-MS-TEL": Field.PHONE,
    "EMAIL": Field.EMAIL,
    "URL": Field.WEBSITE,
    "X-ABDATE": Field.DATE,
    "X-ABRELATEDNAMES": Field.RELATIVE,
    "RELATED": Field.RELATIVE,
}
"""Their label follows from their types."""

ANDROID_EVENTS = {"1": "anniversary", "3": "birthday"}
_ANDROID_RELATIONS = (
    "assistant,brother,child,domestic partner,father,friend,manager,mother,parent,partner,referred by,relative,"
    "sister,spouse"
)
ANDROID_RELATIONS = {str(number): word for number, word in enumerate(_ANDROID_RELATIONS.split(","), 1)}

_UNTOLD_TYPES = frozenset(
    "pref voice internet x400 msg text video dom intl postal parcel other quoted-printable 8bit 7bit base64 "
    "unknown".split()
)
_DEVICES = ("mobile", "iphone", "fax", "pager")
_VENDORS_PREFIX = re.compile(r"^X-(?:EVOLUTION-)?", re.IGNORECASE)
_SAMSUNG_LABEL = re.compile(r"X-CUSTOM\((?:CHARSET=[^,]*,)?(?:ENCODING=[^,]*,)?(.*)\)", re.IGNORECASE)


def vendors_property(name: str) -> tuple[Field, str] | None:
    """Whoever the vendor, X-VENDOR-SPOUSE is a spouse."""
    word = name.rpartition("-")[2].removesuffix("SNAME").lower() if name.startswith("X-") else ""
    if word in ("spouse", "children", "manager", "assistant"):
        return Field.RELATIVE, word
    return {"anniversary": (Field.DATE, word), "office": (Field.OTHER, word), "profession": (Field.JOB, "")}.get(word)


def label_of_types(head: Head) -> str:
    """The place comes before the device, as in "work fax"."""
    if not head.types:
        return ""
    if custom := _SAMSUNG_LABEL.search(",".join(head.types)):
        return plain_label(trimmed(binascii.a2b_qp(custom[1].encode()).decode(errors="replace")))
    kinds = (_VENDORS_PREFIX.sub("", kind) for kind in head.types)
    words = dict.fromkeys(plain_label(trimmed(kind)) for kind in kinds if kind.lower() not in _UNTOLD_TYPES)
    if any(word.lower() == "iphone" for word in words):
        return "mobile"
    return " ".join(sorted(filter(None, words), key=lambda word: word in _DEVICES))
