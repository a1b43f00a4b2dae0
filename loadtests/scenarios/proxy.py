"""Behind real nginx, set up in the ways that people set it up."""

import re
from html import unescape
from urllib.parse import urljoin

from client import Connection, ask, get, in_background, post, statuses
from nginx import nginx, nginx_in_folder
from puzzles import SOLVE, fresh_solve
from report import Report
from server import Server, comes_true

# With its indent, which tells it from the one for screenshots.
PASS = "\n        proxy_pass http://pourhouse;"
READ = "/v1/water-sort/read"


def upgrade_header(report: Report) -> None:
    edits = [('Connection "";', 'Connection "upgrade";'), ("error timeout non_idempotent", "off")]
    with Server() as server, nginx(server.port, server.port, *edits) as port:

        def post_many() -> list[int]:
            with Connection(port) as connection:
                return [connection.ask(fresh_solve(5)).status for _ in range(50)]

        callers = [in_background(post_many) for _ in range(6)]
        failed = sum(status != 200 for caller in callers for status in caller.result())
    report.check(failed == 0, f"with `Connection: upgrade`, {failed} of 300 POSTs fail")


def cache_and_origins(report: Report) -> None:
    edits = [
        ("limit_conn_zone", "proxy_cache_path cache keys_zone=levels:1m;\nlimit_conn_zone"),
        (PASS, f"{PASS} proxy_cache levels; add_header X-Cache $upstream_cache_status;"),
    ]
    path, origin = "/v1/water-sort/levels?count=10", "Origin: https://a.example\r\n"
    with (
        Server("--cors-origins=https://a.example") as server,
        nginx(server.port, server.port, *edits) as port,
    ):
        asked = [origin + "Accept-Encoding: gzip\r\n", origin] * 2
        answers = [ask(port, get(path, headers)) for headers in asked]
    codings = [answer.headers.get("content-encoding") for answer in answers]
    is_cached = answers[-1].headers["x-cache"] == "HIT"
    finding = f"nginx's cache sends gzip only to those who ask: {codings}"
    report.check(is_cached and codings == ["gzip", None] * 2, finding)


def path_prefix(report: Report) -> None:
    moved = [
        ("location / {", "location /puzzles/ {"),
        ('{\n    default "";', "{ default /puzzles;"),
    ]
    stripping = [*moved, (PASS, "proxy_pass http://pourhouse/;")]
    for name, edits in [("left on", moved), ("taken off", stripping)]:
        with (
            Server("--path-prefix=/puzzles") as server,
            nginx(server.port, server.port, *edits) as port,
        ):
            addresses = addresses_given(port)
            seen = statuses(ask(port, get(address.partition("#")[0])) for address in addresses)
            is_whole = set(seen) == {200} and len(addresses) > 10
            report.check(is_whole, f"prefix {name}: the addresses that it gives get {seen}")


def addresses_given(port: int) -> list[str]:
    """Those in the pages, in the OpenAPI document, in a sheet and in errors."""
    found = []
    for page in ["/puzzles/", "/puzzles/docs", "/puzzles/docs/errors"]:
        links = re.findall(r'(?:src|href)="([^"]+)"', ask(port, get(page)).body.decode())
        found += [urljoin(page, link) for link in links]
    document = "/puzzles/openapi.json"
    base = urljoin(document, ask(port, get(document)).json()["servers"][0]["url"])
    sheet = ask(port, get(f"{base}v1/jugs/sheet?code=a")).body.decode()
    found += map(unescape, re.findall(r"<a [^>]*>([^<]+)</a>", sheet))
    refused = [get("/puzzles/v1/stars"), post(f"/puzzles{SOLVE}", b" " * (2**20 + 1))]
    return found + [ask(port, request).json()["type"] for request in refused]


def own_errors(report: Report) -> None:
    with Server() as server, nginx(server.port, server.port) as port:
        for request, to_replica in [
            (post(SOLVE, b" " * (2**20 + 1)), None),
            (post(READ, b" " * (2**23 + 1)), post(SOLVE, b" " * (2**20 + 1))),
            (get("/healthz", f"X-Padding: {'x' * 20_000}\r\n"), None),
            (get("/metrics"), get("/nowhere")),
        ]:
            ours, theirs = ask(server.port, to_replica or request), ask(port, request)
            facts = [
                (one.status, one.headers["content-type"], one.json() | {"detail": ""})
                for one in (ours, theirs)
            ]
            report.check(facts[0] == facts[1], f"nginx's own {theirs.status} is like a replica's")
        code = ask(port, get("/two words")).json()["code"]
        report.check(code == "malformed_request", f"nginx explains what is not HTTP: {code}")
        code = ask(port, post(READ, b" " * 2**23)).json()["code"]
        report.check(code == "bad_picture", f"a screenshot's 8 MiB reach a replica: {code}")


def host_and_port(report: Report) -> None:
    with Server() as server, nginx(server.port, server.port) as port:
        answer = ask(port, b"GET /embed HTTP/1.1\r\nHost: a.example:8443\r\n\r\n")
        is_named = "https://a.example:8443" in answer.headers["content-security-policy"]
        report.check(is_named, "the embed's policy names the host with its port")
        status = ask(port, b"GET /healthz HTTP/1.0\r\n\r\n").status
        report.check(status == 200, f"a probe that names no host gets {status}")


def no_query_in_logs(report: Report) -> None:
    with Server() as server, nginx_in_folder(server.port, server.port) as (port, folder):
        ask(port, post(f"{SOLVE}?code=swordfish", b" " * (2**20 + 1)))
        server.process.kill()
        server.process.wait()
        ask(port, get("/v1/jugs/generate?code=swordfish"))
        failures = folder / "pourhouse-failures.log"
        is_logged = comes_true(lambda: str(server.port) in failures.read_text())
        logs = "".join(file.read_text() for file in folder.glob("*.log"))
    report.check(is_logged, "nginx logs which replica failed")
    report.check("swordfish" not in logs, "none of its logs holds the query")
