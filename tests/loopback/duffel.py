"""Duffel's API v2 on loopback, written from its documentation. It has not been compared with
the live service. A request that the documentation forbids is refused, and noted in `violations`.
"""

import json
import re
import secrets
import threading
import time
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from random import Random
from urllib.parse import parse_qsl, urlsplit

from dateutil.relativedelta import relativedelta

from tests.harness import NOW
from tests.loopback.duffel_flights import (
    AIRPORTS,
    CABINS,
    FARES,
    Fare,
    conditions_of,
    new_id,
    slice_of,
)

# Each with the difference to pay, penalty included. Other cabins than the one asked for come too.
CHANGES = [
    Fare("06:00", "125.00"),
    Fare("09:00", "-50.00", cabin="premium_economy"),
    Fare("12:00", "0.00"),
    Fare("18:00", "-30.00"),
]
_PASSENGER = {
    "title": "mr|ms|mrs|miss|dr",
    "gender": "m|f",
    "given_name": "[A-Za-zÀ-ſ' -]{1,20}",
    "family_name": "[A-Za-zÀ-ſ' -]{1,20}",
    "born_on": r"\d{4}-\d\d-\d\d",
    "email": r"[^@\s]+@[^@\s]+\.\w+",
    "phone_number": r"\+[1-9]\d{6,14}",
}


class ApiError(Exception):
    def __init__(self, status, code, kind="invalid_state_error", pointer=None):
        self.status, self.code, self.kind, self.pointer = status, code, kind, pointer


class LoopbackDuffel:
    token = "duffel_test_loopback"

    def __init__(self):
        self.now = NOW
        self.fares = list(FARES)
        self.offers, self.orders, self.cancellations = {}, {}, {}
        self.change_fares, self.change_offers, self.changes = list(CHANGES), {}, {}
        self.change_terms = {"refund_to": "balance"}
        self.paid_from_balance = []
        self.edit_offers = lambda offers: None  # Called on the offers of each search.
        self.violations, self.requests = [], []
        # One for each coming order or confirmation: "lost_request", "lost_reply", "accepted",
        # an `ApiError` in its place, or a status to answer with once it has been carried out.
        self.faults = []
        self.pending = []  # What was accepted, and is not yet carried out.
        self.refund = {"refund_amount": "120.00", "refund_to": "balance", "airline_credits": []}
        self.unpaid_refund = self.refund | {
            "refund_amount": "0.00",
            "refund_to": "awaiting_payment",
        }
        self.rate_limit, self.rate_window = 60, 60
        self._window_ends, self._used, self._told_to_wait = 0, 0, False
        self._lock, self._random = threading.Lock(), Random(7)

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.duffel = self
        self._server.handle_error = lambda *_: None  # Clients are killed in mid-request.
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    @property
    def variables(self):
        return {"DUFFEL_ACCESS_TOKEN": self.token, "DUFFEL_BASE_URL": self.url}

    @property
    def writes(self):
        return [path for method, path in self.requests if _is_write(method, path)]

    def finish_pending(self):
        while self.pending:
            self.pending.pop()()

    def restore(self, orders):
        """Take the orders of an earlier version of this server, which left many fields out."""
        for order in orders.values():
            (old,) = order["slices"]
            first, last = old["segments"][0], old["segments"][-1]
            day, hour = first["departing_at"][:16].split("T")
            ends = first["origin"]["iata_code"], last["destination"]["iata_code"]
            wish = dict(zip(("origin", "destination"), ends, strict=True), departure_date=day)
            fare = Fare(hour, order["total_amount"], connections=len(old["segments"]) - 1)
            whole = slice_of(wish, fare, "economy", order["passengers"]) | {"changeable": False}
            order |= {"slices": [whole], "conditions": conditions_of(fare)}
        self.orders |= orders

    def pay(self, order):
        """As staff would, in the dashboard."""
        order["payment_status"] = _no_longer_held(self.now.isoformat())
        order["documents"] = [{"type": "electronic_ticket", "unique_identifier": "1"}]
        rule = order.get("conditions", {}).get("change_before_departure")
        _allow_changes(order, bool(rule and rule["allowed"]))

    def let_lapse(self, order):
        order["payment_status"], order["available_actions"] = _no_longer_held(None), []

    def answer(self, method, url, headers, body):
        """The status, body and headers of the reply. None hangs up."""
        path, query = urlsplit(url).path, dict(parse_qsl(urlsplit(url).query))
        with self._lock:
            try:
                self._admit(headers, body)
                self.requests.append((method, path))
                data = json.loads(body)["data"] if body else None
                fault = self.faults.pop(0) if self.faults and _is_write(method, path) else None
                reply = self._despite(fault, lambda: self._route(method, path, query, data))
            except ApiError as error:
                problem = {"type": error.kind, "code": error.code, "title": "", "message": ""}
                problem |= {"source": {"pointer": error.pointer}} if error.pointer else {}
                reply = error.status, {"errors": [problem], "meta": {"status": error.status}}
            limits = {
                "ratelimit-limit": self.rate_limit,
                "ratelimit-remaining": max(self.rate_limit - self._used, 0),
                "ratelimit-reset": formatdate(self._window_ends, usegmt=True),
            }
            return reply and (reply[0], json.dumps(reply[1]).encode(), limits)

    def _despite(self, fault, work):
        if isinstance(fault, ApiError):
            raise fault
        if fault == "accepted":
            self.pending.append(work)
            return 202, {"data": {"message": "The request is being processed."}}
        reply = None if fault == "lost_request" else work()
        if isinstance(fault, int):
            raise ApiError(fault, "internal_server_error", "api_error")
        return None if fault else reply

    def _require(self, holds, code, status=422):
        if not holds:
            self.violations.append(code)
            raise ApiError(status, code, "validation_error")

    def _admit(self, headers, body):
        if headers["Authorization"] != f"Bearer {self.token}":
            raise ApiError(401, "access_token_not_found", "authentication_error")
        self._require(headers["Duffel-Version"] == "v2", "unsupported_version", 400)
        self._require(headers["Accept"] == "application/json", "unsupported_format", 406)
        self._require(not body or headers["Content-Type"] == "application/json", "bad_type", 400)
        if time.time() >= self._window_ends:
            self._window_ends = int(time.time()) + self.rate_window
            self._used, self._told_to_wait = 0, False
        self._used += 1
        if self._used > self.rate_limit:
            self._require(not self._told_to_wait, "retried_before_reset", 429)
            self._told_to_wait = True
            raise ApiError(429, "rate_limit_exceeded", "rate_limit_error")

    def _route(self, method, path, query, data):
        match method, *path.removeprefix("/air/").split("/"):
            case "POST", "offer_requests":
                return 201, {"data": self._search(query, data)}
            case "GET", "offers", offer_id:
                return 200, {"data": self._live_offer(offer_id)}
            case "POST", "orders":
                return 201, {"data": self._order(data)}
            case "GET", "orders":
                return 200, self._list(query)
            case "GET", "orders", order_id:
                return 200, {"data": _existing(self.orders, order_id)}
            case "POST", "order_cancellations":
                return 201, {"data": self._quote(_existing(self.orders, data["order_id"]))}
            case "GET", "order_cancellations", quote_id:
                return 200, {"data": _existing(self.cancellations, quote_id)}
            case "POST", "order_cancellations", quote_id, "actions", "confirm":
                return 200, {"data": self._confirm(_existing(self.cancellations, quote_id))}
        return self._route_change(method, path, data)

    def _route_change(self, method, path, data):
        match method, *path.removeprefix("/air/").split("/"):
            case "POST", "order_change_requests":
                order = _existing(self.orders, data["order_id"])
                return 201, {"data": self._request_change(order, data["slices"])}
            case "POST", "order_changes":
                offer = _existing(self.change_offers, data["selected_order_change_offer"])
                return 201, {"data": self._begin_change(offer)}
            case "GET", "order_changes", change_id:
                return 200, {"data": _existing(self.changes, change_id)}
            case "POST", "order_changes", change_id, "actions", "confirm":
                self._require(data is not None, "missing_data_param", 400)
                change = _existing(self.changes, change_id)
                return 200, {"data": self._confirm_change(change, data.get("payment"))}
        return self._require(False, "not_found", 404)

    def _search(self, query, data):
        self._require(2000 <= int(query.get("supplier_timeout", 20000)) <= 60000, "bad_timeout")
        most, cabin = data.get("max_connections", 1), data.get("cabin_class", "economy")
        self._require(most in (0, 1, 2), "bad_max_connections")
        self._require(cabin in CABINS, "bad_cabin_class")
        self._require(1 <= len(data["passengers"]) <= 9, "bad_passenger_count")
        days = [wish["departure_date"] for wish in data["slices"]]
        self._require(days and days == sorted(days), "bad_slices")
        request = {"id": new_id("orq"), "passengers": [*map(self._searched, data["passengers"])]}
        types = [each["type"] for each in request["passengers"]]
        self._require(types.count("infant_without_seat") <= types.count("adult"), "many_infants")
        ends = {wish[end] for wish in data["slices"] for end in ("origin", "destination")}
        fares = [Fare(*fare) for fare in self.fares if ends <= AIRPORTS.keys()]
        trips = product([fare for fare in fares if fare.connections <= most], repeat=len(days))
        offers = [self._offer(request, data["slices"], cabin, trip) for trip in trips]
        self.edit_offers(offers)
        self.offers |= {offer["id"]: offer for offer in offers}
        return request | {"offers": offers}

    def _searched(self, passenger):
        """One has a type or an age, never both. The airline decides what an age counts as."""
        age = passenger.get("age")
        has_age = passenger.keys() == {"age"} and isinstance(age, int) and age >= 0
        self._require(has_age or passenger == {"type": "adult"}, "invalid_passenger")
        kind = "adult" if age is None or age >= 12 else "child"
        return {
            "id": new_id("pas"),
            "age": age,
            "type": "infant_without_seat" if age in (0, 1) else kind,
        }

    def _offer(self, request, wishes, cabin, fares):
        passengers, can_hold = request["passengers"], all(fare.can_hold for fare in fares)
        seats = sum(each["type"] != "infant_without_seat" for each in passengers)
        total = sum(Decimal(fare.amount) * CABINS[fare.cabin or cabin] for fare in fares) * seats
        pay_by = _stamp(self.now + timedelta(days=1)) if can_hold else None
        is_guaranteed = not any(fare.connections for fare in fares)
        return {
            "id": new_id("off"),
            "live_mode": False,
            "expires_at": _stamp(self.now + timedelta(minutes=30)),
            "total_amount": str(total),
            "total_currency": "USD",
            "passengers": passengers[::-1],  # No order is promised.
            "passenger_identity_documents_required": False,
            "slices": [
                slice_of(wish, fare, cabin, passengers)
                for wish, fare in zip(wishes, fares, strict=True)
            ],
            "conditions": conditions_of(min(fares, key=lambda fare: bool(fare.penalty))),
            "payment_requirements": {
                "requires_instant_payment": not can_hold,
                "payment_required_by": pay_by,
                "price_guarantee_expires_at": pay_by if is_guaranteed else None,
            },
        }

    def _live_offer(self, offer_id):
        offer = _existing(self.offers, offer_id)
        if datetime.fromisoformat(offer["expires_at"]) <= self.now:
            raise ApiError(422, "offer_expired")
        return offer

    def _order(self, data):
        self._require(len(data["selected_offers"]) == 1, "one_offer_only")
        offer = self._live_offer(data["selected_offers"][0])
        terms, people = offer["payment_requirements"], data["passengers"]
        self._require(data["type"] == "hold" and not terms["requires_instant_payment"], "no_hold")
        self._require(not {"payments", "services"} & data.keys(), "not_allowed_for_hold")
        self._check_passengers(people, offer)
        metadata = data.get("metadata", {})
        self._require(
            all(re.fullmatch(r"[\w-]{1,40}", k) and len(v) <= 500 for k, v in metadata.items()),
            "invalid_metadata",
        )
        booked = {each["id"] for order in self.orders.values() for each in order["passengers"]}
        self._require(people[0]["id"] not in booked, "offer_request_already_booked")
        kept = "live_mode", "total_amount", "total_currency", "conditions"
        order = {
            **{key: offer[key] for key in kept},
            "slices": [each | {"changeable": False} for each in offer["slices"]],  # Until paid.
            "id": new_id("ord"),
            "offer_id": offer["id"],
            "booking_reference": "".join(self._random.choices("BCDFGHJKLMNPQRSTVWXZ234567", k=6)),
            "created_at": _stamp(self.now),
            "passengers": [{key: each[key] for key in ("id", *_PASSENGER)} for each in people],
            "metadata": metadata,
            "documents": [],
            "available_actions": ["cancel", "update"],
            "cancelled_at": None,
            "cancellation": None,
            "payment_status": {
                "awaiting_payment": True,
                "paid_at": None,
                "payment_required_by": terms["payment_required_by"],
                "price_guarantee_expires_at": terms["price_guarantee_expires_at"],
            },
        }
        self.orders[order["id"]] = order
        return order

    def _check_passengers(self, people, offer):
        searched = {each["id"]: each for each in offer["passengers"]}
        is_whole = sorted(each["id"] for each in people) == sorted(searched)
        self._require(is_whole, "order_passengers_incompatible_with_offer")
        last_day = date.fromisoformat(offer["slices"][-1]["segments"][0]["departing_at"][:10])
        for person in people:
            for field, shape in _PASSENGER.items():
                self._require(re.fullmatch(shape, person.get(field, "")), f"invalid_{field}")
            age = relativedelta(last_day, date.fromisoformat(person["born_on"])).years
            wanted = searched[person["id"]]["age"]
            self._require(age >= 18 if wanted is None else age == wanted, "born_on_does_not_fit")
        names = {(each["given_name"].lower(), each["family_name"].lower()) for each in people}
        self._require(len(names) == len(people), "duplicate_passenger_name")
        adults = [each for each in people if searched[each["id"]]["type"] == "adult"]
        on_laps = [each["infant_passenger_id"] for each in adults if "infant_passenger_id" in each]
        infants = [key for key, each in searched.items() if each["type"] == "infant_without_seat"]
        self._require(sorted(on_laps) == sorted(infants), "infant_needs_an_adult")

    def _list(self, query):
        limit, start = int(query.pop("limit", 50)), int(query.pop("after", "c0")[1:])
        self._require(1 <= limit <= 200, "invalid_limit")
        self._require(query.keys() <= {"booking_reference", "offer_id"}, "unknown_filter")
        orders = [o for o in reversed(self.orders.values()) if query.items() <= o.items()]
        after = f"c{start + limit}" if start + limit < len(orders) else None
        return {"data": orders[start : start + limit], "meta": {"limit": limit, "after": after}}

    def _quote(self, order):
        if order["cancelled_at"]:
            raise ApiError(422, "already_cancelled")
        self._require("cancel" in order["available_actions"], "order_not_cancellable")
        quote = {
            "id": new_id("ore"),
            "order_id": order["id"],
            "confirmed_at": None,
            "refund_currency": "USD",
            **(self.unpaid_refund if order["payment_status"]["awaiting_payment"] else self.refund),
        }
        self.cancellations[quote["id"]] = quote
        return quote

    def _confirm(self, quote):
        self._require(not quote["confirmed_at"], "confirmed_twice")
        order = self.orders[quote["order_id"]]
        if order["cancelled_at"]:
            raise ApiError(422, "already_cancelled")
        if (
            quote
            is not [q for q in self.cancellations.values() if q["order_id"] == order["id"]][-1]
        ):
            raise ApiError(422, "order_cancellation_stale")
        quote["confirmed_at"] = order["cancelled_at"] = _stamp(self.now)
        order["payment_status"] = _no_longer_held(order["payment_status"]["paid_at"])
        order["cancellation"], order["available_actions"] = quote, []
        return quote

    def _request_change(self, order, slices):
        self._require("change" in order["available_actions"], "order_not_changeable")
        changeable = {each["id"]: each for each in order["slices"] if each["changeable"]}
        ids, wishes = [each["slice_id"] for each in slices["remove"]], slices["add"]
        self._require(ids and set(ids) <= changeable.keys(), "order_not_changeable")
        self._require(all(wish["cabin_class"] in CABINS for wish in wishes), "bad_cabin_class")
        ends = {wish[end] for wish in wishes for end in ("origin", "destination")}
        offers = []
        for fare in self.change_fares if ends <= AIRPORTS.keys() else ():
            added = [slice_of(w, fare, w["cabin_class"], order["passengers"]) for w in wishes]
            offer = {
                "id": new_id("oco"),
                "expires_at": _stamp(self.now + timedelta(minutes=30)),
                "slices": {"add": added, "remove": [changeable[key] for key in ids]},
                "change_total_amount": fare.amount,
                "change_total_currency": "USD",
                "penalty_total_amount": "25.00",
                "penalty_total_currency": "USD",
                "new_total_amount": str(Decimal(order["total_amount"]) + Decimal(fare.amount) - 25),
                "new_total_currency": "USD",
                **self.change_terms,
            }
            offers.append(offer)
            self.change_offers[offer["id"]] = offer | {"order_id": order["id"]}
        return {"id": new_id("ocr"), "order_id": order["id"], "order_change_offers": offers}

    def _begin_change(self, offer):
        """It is pending, and leaves the order as it is. Its price may differ from the offer's."""
        if datetime.fromisoformat(offer["expires_at"]) <= self.now:
            raise ApiError(422, "offer_expired")
        change = offer | {"id": new_id("oce"), "confirmed_at": None}
        self.changes[change["id"]] = change
        return change

    def _confirm_change(self, change, payment):
        self._require(not change["confirmed_at"], "order_change_already_actioned")
        order, due = self.orders[change["order_id"]], Decimal(change["change_total_amount"])
        if "change" not in order["available_actions"]:
            raise ApiError(422, "order_not_changeable")
        self._require(due <= 0 or (payment and Decimal(payment["amount"]) == due), "payment_due")
        self.paid_from_balance += [payment] if payment else []
        removed = {each["id"] for each in change["slices"]["remove"]}
        slices = [each for each in order["slices"] if each["id"] not in removed]
        slices += [dict(each) for each in change["slices"]["add"]]
        order["slices"] = sorted(slices, key=lambda each: each["segments"][0]["departing_at"])
        order["total_amount"] = str(Decimal(order["total_amount"]) + due)
        change["confirmed_at"] = _stamp(self.now)
        _allow_changes(order, False)  # Duffel's test airline changes an order only once.
        return change


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(length := int(self.headers["Content-Length"] or 0))
        if len(body) < length:
            return
        if reply := self.server.duffel.answer(self.command, self.path, self.headers, body):
            status, content, headers = reply
            self.send_response(status)
            headers |= {"Content-Type": "application/json", "Content-Length": len(content)}
            for name, value in (headers | {"x-request-id": secrets.token_hex(8)}).items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    do_POST = do_GET

    def log_message(self, *_):
        pass


def _is_write(method, path):
    return method == "POST" and path.endswith(("/orders", "/confirm"))


def _allow_changes(order, is_allowed):
    order["available_actions"] = ["cancel", *["change"] * is_allowed, "update"]
    for each in order["slices"]:
        each["changeable"] = is_allowed


def _no_longer_held(paid_at):
    terms = {"payment_required_by": None, "price_guarantee_expires_at": None}
    return {"awaiting_payment": False, "paid_at": paid_at, **terms}


def _existing(table, key):
    if key not in table:
        raise ApiError(404, "not_found", "invalid_request_error")
    return table[key]


def _stamp(moment):
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
