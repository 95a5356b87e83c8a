"""Passwords and the like are never imported, since a line can be shown, shared and read by agents."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...domain.model.contacts import Contact, Contacts, Detail, Field
from ...domain.replies.phrases import listed
from .csv_columns import Column
from .csv_words import Phrases, words_of

_ANYWHERE = Phrases(
    "password, passwords, passwd, pwd, pw, pass word, passphrase, pass phrase, passcode, pass code, passkey, pin, "
    "pincode, puk, otp, totp, otpauth, 2fa, mfa, security answer, security question, secret answer, secret question, "
    "memorable word, security code, recovery code, recovery codes, backup code, backup codes, recovery key, "
    "recovery phrase, seed phrase, card number, cardnumber, card no, card num, cc number, cc num, credit card, "
    "creditcard, debit card, cvv, cvc, api key, apikey, api token, api secret, access key, access token, auth token, "
    "refresh token, secret key, client secret, private key, ssh key, wifi key, "
    "geheimzahl, geheimnummer, sicherheitsfrage, sicherheitsantwort, sicherheitscode, kartennummer, kreditkarte, "
    "kreditkartennummer, prüfnummer, kartenprüfnummer, api schlüssel, "
    "mot de passe, mdp, code secret, code confidentiel, question secrète, réponse secrète, question de sécurité, "
    "réponse de sécurité, code de sécurité, numéro de carte, carte bancaire, carte de crédit, cryptogramme, clé api, "
    "contraseña, clave de acceso, clave secreta, clave api, pregunta de seguridad, respuesta de seguridad, "
    "respuesta secreta, código de seguridad, número de tarjeta, tarjeta de crédito, "
    "parola d'ordine, parola chiave, codice segreto, domanda di sicurezza, risposta di sicurezza, risposta segreta, "
    "codice di sicurezza, numero carta, carta di credito, chiave api, "
    "beveiligingsvraag, beveiligingsantwoord, geheime vraag, geheim antwoord, beveiligingscode, kaartnummer, "
    "creditcardnummer, api sleutel, "
    "senha, palavra-passe, pergunta de segurança, resposta de segurança, resposta secreta, código de segurança, "
    "número do cartão, cartão de crédito, chave api"
)
_ALONE = frozenset({"pass", "loginpass", "secret", "token", "clave"})  # but not "Bus pass" or "Secret Santa"
_IN_A_COMPOUND = re.compile("password|passwort|kennwort|wachtwoord|paswoord")
_KEY = re.compile(
    r"otpauth://|-----BEGIN [A-Z ]*PRIVATE KEY|\$(?:2[aby]|argon2i?d?)\$"
    r"|(?:sk[-_]|gh[pos]_|xox[bp]-)[\w-]{20}|AKIA\w{16}"
)
_CARD = re.compile(r"(?:4\d|5[1-5]|2[2-7]|6[05])\d\d(?:[ -]?\d{4}){3}|3[47]\d\d[ -]?\d{6}[ -]?\d{5}")
_INDIAN_POSTCODE = re.compile(r"[1-9]\d\d ?\d{3}")
_YES_OR_NO = frozenset({"yes", "no", "y", "n", "true", "false", "pass", "fail"})
_LONGEST_LABEL = 200
_WAY_OUT = "To keep one after all, save it yourself with “remember privately”."


def secret_named(heading: str) -> str:
    """Our own word for the secret that a heading or label names, or nothing."""
    heading = heading[:_LONGEST_LABEL]
    whole = "".join(words_of(heading))
    if compound := _IN_A_COMPOUND.search(whole):
        return compound[0]
    return whole if whole in _ALONE else _ANYWHERE.found_in(heading)


def with_secrets_marked(columns: Sequence[Column], rows: Sequence[Sequence[str]]) -> list[Column]:
    """A column of secrets gets the role "secret". Its heading gives it away, or else its cells."""
    has_addresses = any(column.role in ("address", "street", "city", "region") for column in columns)
    marked = list(columns)
    for index, column in enumerate(columns):
        if column.role == "unknown":
            values = [value for row in rows if index < len(row) and (value := row[index].strip())]
            if _holds_secrets(column.heading, values, has_addresses=has_addresses):
                marked[index] = column._replace(role="secret")
    return marked


def remarks_on_columns(columns: Sequence[Column]) -> list[str]:
    named = [
        f"“{column.heading}”" if column.heading else f"number {number}"
        for number, column in enumerate(columns, 1)
        if column.role == "secret"
    ]
    if not named:
        return []
    which = f"column {named[0]} was" if len(named) == 1 else f"columns {listed(named, 'and')} were"
    return [f"The {which} left out, because secrets are never imported. {_WAY_OUT}"]


def without_secrets(contacts: Contacts) -> Contacts:
    """For fields that carry their own label, as custom ones do. A note is the owner's own words, and stays."""
    labels = {detail.label for contact in contacts.found for detail in contact.details}
    by_label = {label: secret_named(label) for label in labels}
    kinds: dict[str, None] = {}

    def cleared(contact: Contact) -> Contact:
        has_address = any(detail.field is Field.ADDRESS for detail in contact.details)
        secrets = {one: kind for one in contact.details if (kind := _kind(one, by_label, has_address=has_address))}
        if not secrets:
            return contact
        kinds.update(dict.fromkeys(secrets.values()))
        return replace(contact, details=tuple(one for one in contact.details if one not in secrets))

    found = list(map(cleared, contacts.found))
    if not kinds:
        return contacts
    named = listed([f"“{kind}”" for kind in kinds], "or")
    remark = f"Fields of the kind {named} were left out, because secrets are never imported. {_WAY_OUT}"
    return replace(contacts, found=found, remarks=[*contacts.remarks, remark])


def _kind(detail: Detail, by_label: dict[str, str], *, has_address: bool) -> str:
    if kind := by_label[detail.label]:
        return "" if _are_harmless(kind, [detail.value], has_addresses=has_address) else kind
    return _kind_of_value(detail.value) if detail.field in (Field.OTHER, Field.WEBSITE) else ""


def _holds_secrets(heading: str, values: Sequence[str], *, has_addresses: bool) -> bool:
    if kind := secret_named(heading):
        return not values or not _are_harmless(kind, values, has_addresses=has_addresses)
    return 2 * sum(bool(_kind_of_value(value)) for value in values) > len(values)


def _are_harmless(kind: str, values: Iterable[str], *, has_addresses: bool) -> bool:
    """India's postcode is called a PIN, and "Pass" may be a result."""
    if kind in ("pin", "pincode") and has_addresses:
        return all(map(_INDIAN_POSTCODE.fullmatch, values))
    return all(value.lower() in _YES_OR_NO for value in values)


def _kind_of_value(value: str) -> str:
    if _KEY.match(value):
        return "key"
    return "card number" if _CARD.fullmatch(value) and _has_a_cards_check_digit(value) else ""


def _has_a_cards_check_digit(number: str) -> bool:
    digits = [int(digit) for digit in reversed(number) if digit.isdigit()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0
