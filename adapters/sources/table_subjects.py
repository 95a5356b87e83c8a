"""Headings that tell what each row of a table stands for: a person, or something else that also has a name."""

from typing import NamedTuple

from .csv_words import Phrases

PERSONAL = Phrases(
    "allergy, allergies, allergic, diet, dietary, vegetarian, vegan, meal, rsvp, attending, invited, plus one, age, "
    "gender, pronouns, relationship, relation, met, hobby, hobbies, interests, likes, dislikes, favourite, favorite, "
    "gift, gifts, shoe, shirt, parent, parents, guardian, emergency, membership, member, joined, dues, subs, "
    "team, seat, table, grade, "
    "allergien, ernährung, zusage, alter, geschlecht, mitglied, régime, alergias, dieta, edad, allergie, età, "
    "allergieën, dieet, leeftijd, idade"
)
DATES = Phrases("date, time, datetime, timestamp, datum, buchungstag, fecha, data")
AMOUNTS = Phrases(
    "amount, total, value, sum, gross, betrag, umsatz, brutto, montant, brut, importe, bruto, importo, lordo, bedrag, "
    "valor"
)
LOGINS = Phrases("username, user name, user, login, benutzername, identifiant, usuario, utente, gebruikersnaam")
SITES = Phrases("url, urls, uri, web site, website, hostname, domain")


class Subject(NamedTuple):
    what: str
    telling: Phrases
    """Seldom said of a person."""
    fitting: Phrases
    """These count only beside a telling one: a club's list has an amount and a date too."""
    weight: int = 2
    """Of each telling one, where a fitting one weighs 1. It takes 3 to refuse a table."""
    has_customers: bool = False
    """Each row may give another person's name and email, and still not stand for them."""


PAYMENTS = Subject(
    "a statement of payments",
    Phrases(
        "transaction, txn, payee, merchant, counterparty, counter party, debit, gross, money in, money out, paid out, "
        "withdrawal, withdrawals, posting date, value date, funding source, buchungstag, verwendungszweck, "
        "buchungstext, libellé, concepto, causale, tegenrekening, mutatiesoort, transação"
    ),
    Phrases(
        "date, time, type, amount, total, currency, balance, credit, net, reference, description, memo, account, "
        "iban, status, datum, betrag, währung, saldo, montant, solde, fecha, importe, data, importo, bedrag, valor"
    ),
    has_customers=True,
)
SUBJECTS = (
    PAYMENTS,
    Subject(
        "a list of orders or products",
        Phrases(
            "order id, order number, order no, order date, order status, order total, invoice, sku, product, lineitem, "
            "barcode, ean, stock, unit price, subtotal, quantity, qty, tracking, manufacturer, brand, serial, "
            "bestellnummer, rechnungsnummer, artikelnummer, facture, produit, factura, pedido, producto, prodotto"
        ),
        Phrases(
            "order, item, price, cost, total, amount, tax, vat, discount, currency, shipping, date, due, status, "
            "description, model, preis, menge, prix, precio, cantidad, prezzo, prijs, preço"
        ),
        has_customers=True,
    ),
    Subject(
        "a list of books, music or films",
        Phrases("isbn, author, publisher, artist, album, composer, isrc, imdb, letterboxd, runtime"),
        Phrases("track, director, genre, year, pages, rating, duration, time, length, plays, read, published, status"),
        weight=3,
    ),
    Subject(
        "a calendar or a list of tasks",
        Phrases("task, assignee, all day, start time, end time, event name, organizer, due date, deadline"),
        Phrases("subject, summary, description, start, end, date, location, status, completed, done, project, section"),
    ),
    Subject(
        "a list of places",
        Phrases("latitude, longitude, lat, lng, coordinates, opening hours, cuisine, population, place id, amenities"),
        Phrases("rating, reviews, stars, price, hours, type, description, capital, area"),
    ),
    Subject(
        "a log",
        Phrases("ip, user agent, severity, log level, request, status code, event type, commit, call type"),
        Phrases("timestamp, time, date, level, message, event, path, method, action, duration, status"),
    ),
    Subject(
        "a list of cards or documents",
        Phrases("issue date, place of issue, cardholder, cardholdername, account holder, expiration month"),
        Phrases("type, expiration, expiry, expirydate, code, bank"),
    ),
)
