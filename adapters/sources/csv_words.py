"""The words that head columns, in English, German, French, Spanish, Italian, Dutch and Portuguese."""

import re
import unicodedata

_JOINING = "s of de del des der du d l la le el di do da dos op o ou or oder e r"
_PLACES = {
    "home": "home personal private privat persönlich domicile personnel personnelle privé particular casa domicilio "
    "ab abitazione residenza thuis huis huisadres residencial residência pessoal",
    "work": "work business office geschäftlich dienstlich büro arbeit bureau professionnel professionnelle travail "
    "trabajo oficina uff ufficio lavoro werk werkadres zakelijk comercial trabalho emprego profissional",
    "other": "other weitere weiterer weiteres andere anderer autre otro otra altro altra altri ander anders "
    "outro outra",
    "": "primary secondary alternate alternative preferred primäre sekundäre zweite principale secondaire principal "
    "primaria secondaria secundario primair secundair",
}
# Each key is a role, then the label that its details get. The headings are parted by commas.
_HEADINGS = {
    "name": "name, nom, nombre, nome, naam, who, friend, guest, contact, kontakt, contacto, contatto, contato",
    "display": "full name, display name, contact name, person, anzeigename, vollständiger name, nom complet, "
    "nom à afficher, nombre completo, nombre mostrado, nombre y apellidos, nome completo, nome visualizzato, "
    "nome e cognome, volledige naam, weergavenaam, nome de exibição",
    "given": "first name, first, given name, forename, fname, vorname, prénom, voornaam, primeiro nome, nome próprio",
    "middle": "middle name, middle, additional name, weitere vornamen, zweiter vorname, deuxième prénom, "
    "segundo nombre, secondo nome, middelste naam, tweede voornaam, tussenvoegsel, segundo nome, nome do meio, "
    "outros nomes",
    "family": "last name, last, family name, surname, lname, nachname, familienname, nom de famille, apellidos, "
    "apellido, cognome, achternaam, sobrenome, último nome, apelido",
    "title": "title, titel, titre, título, titolo",
    "nickname": "nickname, nicknames, nick, alias, short name, known as, spitzname, surnom, apodo, sobrenombre, "
    "soprannome, bijnaam, roepnaam, alcunha",
    "groups": "distribution lists, "
    "categories, category, groups, group, group membership, labels, tags, tag, kategorien, kategorie, "
    "gruppe, catégories, groupe, categorías, grupo, etiquetas, categorie, gruppo, categorieën, groep",
    "phone": "phone, phones, telephone, tel, landline, contact number, contact phone, telefon, telefonnummer, "
    "festnetz, téléphone, teléfono, telefoon, telefoonnummer, telefone, fone, isdn, telex, radio phone, "
    "radiotéléphone, radioteléfono, radiotelefoon, tty/tdd phone, haupttelefon, hoofdtelefoon",
    "place": "number, nummer, numéro",
    "phone mobile": "mobile, mobile phone, mobile telephone, mob, cell, cell phone, mobiltelefon, mobil, handy, "
    "handynummer, mobilnummer, tél mobile, téléphone mobile, portable, téléphone portable, móvil, teléfono móvil, "
    "celular, cellulare, telefono cellulare, mobiel, mobiele telefoon, telemóvel, telefone celular",
    "phone fax": "fax, telefax, faxnummer, télécopie",
    "phone pager": "pager, récepteur de radiomessagerie, localizador, buscapersonas, cercapersone",
    "phone main": "main phone",
    "phone car": "car phone, autotelefon, téléphone voiture, teléfono del coche, telefono auto, autotelefoon, "
    "telefone do carro",
    "phone company": "company main phone, company phone, telefon firma, téléphone société, "
    "número de centralita de la organización, telefono principale società, hoofdtelefoon bedrijf, "
    "telefone principal da empresa",
    "phone assistant": "assistant's phone, telefon assistent, téléphone de l'assistant(e), teléfono del ayudante, "
    "telefono assistente, telefoon assistent, telefone do assistente",
    "phone callback": "callback, rückmeldung, rappel, richiamata automatica, terugbellen, retorno de chamada",
    "email": "email, emails, mail, email address, contact email, email adresse, mailadresse, adresse de messagerie, "
    "adresse email, adresse mail, adresse électronique, courriel, correo, correo electrónico, "
    "dirección de correo electrónico, indirizzo posta elettronica, posta elettronica, indirizzo email, emailadres, "
    "endereço de email, correio eletrónico, endereço de correio eletrónico, endereço de correio electrónico",
    "address": "address, postal address, mailing address, address line, adresse, anschrift, dirección, indirizzo, "
    "adres, endereço, morada",
    "street": "street, street address, straße, rue, calle, via, straat, adres straat, rua, endereço rua",
    "box": "po box, address po box, postfach, boîte postale, bp, apartado postal, apartado de correos, "
    "casella postale, indirizzo casella postale, postbus, adres postbus, caixa postal",
    "city": "city, town, ort, stadt, wohnort, ville, ciudad, città, plaats, adres plaats, woonplaats, cidade, "
    "localidade",
    "region": "state, province, county, region, state/province, bundesland, bundesland/kanton, dép/région, "
    "provincia, provincia o estado, provincie, adres provincie, estado, distrito",
    "postcode": "postal code, postcode, zip, zip code, postleitzahl, plz, code postal, código postal, cap, "
    "adres postcode, cep",
    "country": "country, country/region, land, land/region, pays, pays/région, país, país o región, paese, nazione, "
    "paese/area geografica, land/regio, país/região",
    "birthday": "birthday, birthdate, date of birth, dob, born, bday, geburtstag, geburtsdatum, anniversaire, "
    "date de naissance, jour de naissance, cumpleaños, fecha de nacimiento, día de nacimiento, compleanno, "
    "data di nascita, giorno di nascita, verjaardag, geboortedatum, geboortedag, data de nascimento, nascimento",
    "birth_month": "birth month, geburtsmonat, mois de naissance, mes de nacimiento, mese di nascita, geboortemaand",
    "birth_year": "birth year, geburtsjahr, année de naissance, año de nacimiento, anno di nascita, geboortejaar",
    "date anniversary": "anniversary, wedding anniversary, jahrestag, hochzeitstag, anniversaire de mariage, "
    "anniversaire de mariage ou fête, aniversario, anniversario, speciale datum, trouwdag, jubileum, datas especiais",
    "date connected on": "connected on",
    "company": "company, company name, organization, organisation, organization name, employer, works at, firma, "
    "unternehmen, société, entreprise, organización, empresa, compañía, società, azienda, organizzazione, bedrijf, "
    "organisatie",
    "job": "job title, job, position, role, occupation, organization title, fonction, poste, puesto, cargo, "
    "posizione, qualifica, functie",
    "other department": "department, organization department, abteilung, departamento, reparto, afdeling",
    "other profession": "profession, beruf, profesión, professione, beroep, profissão",
    "other chat": "screen name, im address, chat name",
    "relative spouse": "spouse, ehepartner, conjoint, cónyuge, coniuge, nome coniuge, cônjuge",
    "relative partner": "partner",
    "relative wife": "wife",
    "relative husband": "husband",
    "relative children": "children, kids, kinder, enfants, hijos, figli, kinderen, filhos",
    "relative manager": "manager, manager's name, name des/der vorgesetzten, responsable, nombre del director, "
    "naam manager, nome do gerente",
    "relative assistant": "assistant, assistant's name, name assistent, nom de l'assistant(e), nombre del ayudante, "
    "nome assistente, naam assistent",
    "relative referred by": "referred by, empfohlen von, recommandé par",
    "website": "website, web page, web, url, homepage, link, profile url, webseite, page web, site web, página web, "
    "sitio web, sito web, webpagina, site",
    "note": "notes, note, comments, comment, remarks, notizen, notiz, bemerkungen, remarques, commentaires, notas, "
    "comentarios, notities, opmerkingen, anotações, observações",
    "filler": "photo, file as, initials, initialen, initiales, iniciales, iniziali, iniciais, name prefix, prefix, "
    "anrede, tratamiento, name suffix, suffix, suffixe, sufijo, achtervoegsel, sufixo, sensitivity, "
    "vertraulichkeit, critère de diffusion, confidencialidad, riservatezza, gevoeligheid, sensibilidade, priority, "
    "priorität, priorité, prioridad, priorità, prioriteit, prioridade, directory server, internet free busy",
}
# Where no column is headed as names, one of these holds them.
_KINDS_OF_PEOPLE = (
    "names, people, friends, guests, contacts, member, members, attendee, attendees, participant, participants, "
    "invitee, invitees, player, players, student, students, pupil, child, employee, staff, colleague, volunteer, "
    "volunteers, neighbour, neighbor, resident, client, customer, your, namen, gast, gäste, mitglied, teilnehmer, "
    "noms, invité, invités, membre, nombres, invitado, invitados, miembro, socio, nomi, ospite, lid, nomes, convidado"
)
_FILLER_VALUES = (
    "normal, normale, normaal, false, falsch, faux, falso, onwaar, aus, smtp, ex, unspecified, keine angabe, "
    "non spécifié, sin especificar, non specificato, niet opgegeven, não especificado"
)
_EMAIL = re.compile(r"(?<![a-z])e[-_ ]mail")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W\d_]+|[0-9]+")


def folded(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def words_of(heading: str) -> list[str]:
    words = _WORD.findall(_EMAIL.sub("email", folded(heading).replace("\ufffd", "")))
    is_initials = all(len(word) == 1 for word in words)  # as in "D.O.B."
    return [word for word in words if is_initials or word not in _JOINING_WORDS]


class Phrases:
    """Words, parted by commas, that count wherever they stand in a heading."""

    def __init__(self, listed: str) -> None:
        phrases = [phrase.strip() for phrase in listed.split(",")]
        self._phrases = {f" {' '.join(words_of(phrase))} ": phrase for phrase in phrases}

    def found_in(self, heading: str) -> str:
        """The first that it holds, or nothing."""
        words = f" {' '.join(words_of(heading))} \n {' '.join(words_of(_HUMP.sub(' ', heading)))} "
        return next((phrase for key, phrase in self._phrases.items() if key in words), "")


def _keys(heading: str) -> set[str]:
    """Also as it reads after a wrong encoding has destroyed its accented letters."""
    damaged = "".join(c if c.isascii() else "\ufffd" for c in heading)
    return {"".join(words_of(spelling)) for spelling in (heading, damaged)}


_JOINING_WORDS = frozenset(_JOINING.split())
PLACES = {key: place for place, words in _PLACES.items() for word in words.split() for key in _keys(word)}
MEANINGS = {key: meaning for meaning, listed in _HEADINGS.items() for one in listed.split(",") for key in _keys(one)}
KINDS_OF_PEOPLE = frozenset(key for one in _KINDS_OF_PEOPLE.split(",") for key in _keys(one))
NUMBER_WORDS = frozenset({"number", "no", "nr", "nummer", "numero"})
FILLER_VALUES = frozenset(folded(value.strip()) for value in _FILLER_VALUES.split(","))
HONORIFICS = frozenset("mr mrs ms miss mx dr prof sir rev herr frau m mme mlle sr sra dott sig dhr mevr".split())
TOTALS = frozenset("total,totals,grand total,sum,summe,gesamt,totale,totaal".split(","))
