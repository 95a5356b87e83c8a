"""Google's People API in memory, held to the discovery document that google-api-python-client ships."""

import json
import re
from functools import cache
from importlib.metadata import distribution
from urllib.parse import parse_qsl, urlsplit

from myfolks.adapters.sources.google import Response

_TYPES = {"string": str, "integer": int, "boolean": bool, "number": float, "array": list, "object": dict}


@cache
def discovery():
    path = "googleapiclient/discovery_cache/documents/people.v1.json"
    return json.loads(distribution("google-api-python-client").locate_file(path).read_bytes())


def _methods(node):
    yield from node.get("methods", {}).values()
    for resource in node.get("resources", {}).values():
        yield from _methods(resource)


def check_request(url):
    """The method that a GET of this address calls, and its parameters."""
    assert url.startswith(discovery()["baseUrl"]), "unknown host"
    address = urlsplit(url)
    fitting = [
        method
        for method in _methods(discovery())
        if method["httpMethod"] == "GET"
        and re.fullmatch(re.sub(r"{\w+}", "[^/:]+", method["flatPath"]), address.path[1:])
    ]
    assert fitting, "unknown path"
    method, query = fitting[0], dict(parse_qsl(address.query, keep_blank_values=True))
    for name, value in query.items():
        rule = method["parameters"].get(name, {})
        assert rule.get("location") == "query", f"unknown parameter {name}"
        assert value in rule.get("enum", ["true", "false"] if rule["type"] == "boolean" else [value]), f"bad {name}"
        if span := re.search(r"between (\d+) and (\d+)", rule["description"]):
            assert int(span[1]) <= int(value) <= int(span[2]), f"bad {name}"
        if rule.get("format") == "google-fieldmask":
            assert set(value.split(",")) <= set(re.findall(r"\* (\w+)", rule["description"])), f"bad {name}"
    # The document says that this is required only in its prose.
    assert "personFields" in query or "personFields" not in method["parameters"], "no personFields"
    return method, query


def check_reply(value, schema, where="reply"):
    schema = discovery()["schemas"][schema["$ref"]] if "$ref" in schema else schema
    assert type(value) is _TYPES[schema["type"]], f"{where} has the wrong type"
    assert value in schema.get("enum", [value]), f"{where} has an unknown value"
    if isinstance(value, list):
        for item in value:
            check_reply(item, schema["items"], where)
    elif isinstance(value, dict):
        for key, item in value.items():
            assert key in schema["properties"], f"{where}.{key} is unknown"
            check_reply(item, schema["properties"][key], f"{where}.{key}")


def refusal(status, reason="", headers=None, message="Refused."):
    """The document has no error bodies, so these follow google.rpc.Status."""
    names = {400: "INVALID_ARGUMENT", 401: "UNAUTHENTICATED", 403: "PERMISSION_DENIED", 429: "RESOURCE_EXHAUSTED"}
    error = {"code": status, "status": names.get(status, "UNAVAILABLE"), "message": message}
    if reason:
        error["details"] = [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": reason}]
    return Response(status, headers or {}, json.dumps({"error": error}).encode())


class FakeGoogle:
    """A request function. `FakeGoogle({"Ada Byrne": "020 7946 0101"})` starts with these names and phones."""

    def __init__(self, people=None, page_size=1000):
        self.page_size = page_size
        self.empty_pages = False
        """Whether an empty page comes before each real one."""
        self.script = []
        """Responses or exceptions for the next requests. None lets one through."""
        self.requests = []
        self.groups = {f"contactGroups/{name}": (name, "SYSTEM") for name in ("myContacts", "starred", "friends")}
        self._people, self._changed, self._issued, self._version = {}, {}, {}, 0
        for name, phone in (people or {}).items():
            self.add(name, phone)

    def add(self, name="", phone="", groups=(), **fields):
        """Gives the resource name. `fields` are as in Google's Person."""
        resource = f"people/c{self._version + 1}"
        self._people[resource] = {"resourceName": resource}
        self.change(resource, name, phone, ("myContacts", *groups), **fields)
        return resource

    def change(self, resource, name="", phone="", groups=(), **fields):
        person = self._people[resource]
        if name:
            person["names"] = [{"displayName": name, "metadata": {"primary": True}}]
        if phone:
            person["phoneNumbers"] = [{"value": phone}]
        if groups:
            person["memberships"] = [
                {"contactGroupMembership": {"contactGroupResourceName": self._group(group)}} for group in groups
            ]
        person.update(fields)
        self._version += 1
        self._changed[resource] = self._version

    def delete(self, resource):
        self._people[resource] = {"resourceName": resource}
        self.change(resource, metadata={"deleted": True})

    def relink(self, resource):
        """As when a contact is linked to a profile. Gives the new resource name."""
        new = f"people/{self._version + 1}"
        self._people[new] = self._people.pop(resource)
        self.change(new, resourceName=new, metadata={"previousResourceNames": [resource]})
        return new

    def expire_sync_tokens(self):
        self._issued = dict.fromkeys(self._issued)

    def __call__(self, url, timeout):
        assert timeout > 0
        method, query = check_request(url)
        self.requests.append((method["id"], dict(query)))
        if self.script and (scripted := self.script.pop(0)):
            if isinstance(scripted, Exception):
                raise scripted
            return scripted
        answer = {"people.people.connections.list": self._connections, "people.contactGroups.list": self._groups}
        reply = answer[method["id"]](query)
        if isinstance(reply, Response):
            return reply
        check_reply(reply, method["response"])
        return Response(200, {"content-type": "application/json"}, json.dumps(reply).encode())

    def _group(self, name):
        known = (resource for resource, group in self.groups.items() if group[0] == name)
        resource = next(known, f"contactGroups/{len(self.groups):x}")
        self.groups.setdefault(resource, (name, "USER"))
        return resource

    def _groups(self, query):
        groups = [
            {"resourceName": resource, "name": name, "groupType": f"{kind}_CONTACT_GROUP"}
            for resource, (name, kind) in self.groups.items()
        ]
        return self._page("contactGroups", groups, query)

    def _connections(self, query):
        since = 0
        if "syncToken" in query:
            if self._issued.get(query["syncToken"], ()) is None:
                return refusal(400, "EXPIRED_SYNC_TOKEN")
            if (since := self._redeem(query["syncToken"], query)) is None:
                return refusal(400)
        fields = {"resourceName", *query["personFields"].split(",")}
        people = [
            {key: value for key, value in person.items() if key in fields}
            for resource, person in self._people.items()
            if self._changed[resource] > since
        ]
        if "syncToken" not in query:
            people = [person for person in people if not person.pop("metadata", {}).get("deleted")]
        page = self._page("connections", people, query)
        if "nextPageToken" not in page and query.get("requestSyncToken") == "true":
            page["nextSyncToken"] = self._issue(self._version, query)
        return page

    def _page(self, key, items, query):
        start, due = self._redeem(query["pageToken"], query) if "pageToken" in query else (0, False)
        if self.empty_pages and not due:
            return {"nextPageToken": self._issue((start, True), query)}
        end = start + min(self.page_size, int(query.get("pageSize", 100)))
        page = {key: items[start:end]} if items[start:end] else {}
        return page | ({"nextPageToken": self._issue((end, False), query)} if end < len(items) else {})

    def _issue(self, place, query):
        ticket = f"mark+{len(self._issued)}/:=="  # characters that must be escaped in an address
        self._issued[ticket] = (place, _fixed(query))
        return ticket

    def _redeem(self, ticket, query):
        place, fixed = self._issued.get(ticket, (None, None))
        return place if fixed == _fixed(query) else None


def _fixed(query):
    return {name: value for name, value in query.items() if name not in ("pageToken", "syncToken")}
