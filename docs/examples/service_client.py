#!/usr/bin/env python3
"""Sends requirements to `linkwright-cli serve`, waits for the callback, and prints the similar pairs.

Usage: service_client.py [http://127.0.0.1:9404]
"""

import json
import os
import sys
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen
from uuid import uuid4

Json = dict[str, Any]

SERVICE = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:9404"
ORGANIZATION = f"example-{uuid4()}"
REQUIREMENTS = [
    {"id": "R-1", "name": "Unlock a bike with the app"},
    {"id": "R-2", "name": "The app unlocks a reserved bike"},
    {"id": "R-3", "name": "Send an invoice every month"},
    {"id": "R-4", "name": "Report a flat tyre"},
]


def call(method: str, route: str, body: Json | None = None, **parameters: str) -> Json:
    query = urlencode({"organization": ORGANIZATION, **parameters})
    request = Request(f"{SERVICE}/upc/similarity-detection/{route}?{query}", method=method)
    if body is not None:
        request.data = json.dumps(body).encode()
        request.add_header("Content-Type", "application/json")
    if token := os.environ.get("LINKWRIGHT_TOKEN"):
        request.add_header("Authorization", f"Bearer {token}")
    try:
        with urlopen(request) as response:
            answer: Json = json.load(response)
            return answer
    except HTTPError as error:
        sys.exit(f"{route}: {json.load(error)['message']}")


def run_job(route: str, body: Json, **parameters: str) -> Iterator[Json]:
    """Yields the job's dependencies."""
    ended: dict[str, Json] = {}

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            callback = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            ended[callback["id"]] = callback
            self.send_response_only(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        job = call("POST", route, body, url=f"http://127.0.0.1:{receiver.server_port}/", **parameters)["id"]
        while job not in ended:
            receiver.handle_request()
    if ended[job]["code"] != 200:
        sys.exit(f"{route}: {ended[job]['message']}")
    while page := call("GET", "GetResponse", response=job):
        yield from page.get("dependencies", [])


if __name__ == "__main__":
    for pair in run_job("BuildModelAndCompute", {"requirements": REQUIREMENTS}, threshold="0.2"):
        print(f"{pair['fromid']} {pair['toid']} {pair['dependency_score']:.2f}")
    call("DELETE", "DeleteOrganizationData")
