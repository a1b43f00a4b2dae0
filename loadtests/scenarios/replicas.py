"""Two replicas behind nginx, configured by deploy/nginx.conf."""

import time

import wrk
from client import ask, get, in_background, statuses
from nginx import nginx
from puzzles import endless_solve
from report import Report
from server import Server, comes_true

LEVELS = [
    "/v1/jugs/generate?code=harbour&solution=true",
    "/v1/hypercups/pack?code=harbour&solution=true",
    "/v1/water-sort/pack?code=harbour&colors=9&solution=true",
    "/v1/water-sort/levels/61?solution=true",
    "/v1/water-sort/daily/2027-01-01",
]


def one_is_killed(report: Report) -> None:
    seconds = 3 if report.brief else 8
    with Server() as doomed, Server() as survivor, nginx(doomed.port, survivor.port) as port:
        first, second = (
            [ask(replica.port, get(path)) for path in LEVELS] for replica in (doomed, survivor)
        )
        alike = all(
            (one.status, one.body, one.headers["etag"]) == (200, two.body, two.headers["etag"])
            for one, two in zip(first, second, strict=True)
        )
        report.check(alike, f"both give the same bytes and ETag for {len(LEVELS)} kinds of level")

        loads = [
            in_background(wrk.solve_boards, port, seconds, 20_000, 0),
            in_background(wrk.repeat, port, LEVELS[0], seconds),
        ]
        time.sleep(seconds / 3)
        searches = [in_background(ask, port, endless_solve(5000)) for _ in range(12)]
        is_busy = comes_true(lambda: doomed.metric("queue_depth") > 0)
        served = doomed.metric("requests_total")
        doomed.process.kill()
        report.check(is_busy, f"one is killed in mid-search, after {served:,.0f} requests")
        requests = sum(load.result().requests for load in loads)
        failures = sum(load.result().failures for load in loads)
        report.check(requests > served and not failures, f"{failures} of {requests:,} failed")
        seen = statuses(search.result() for search in searches)
        report.check(seen == {200: 12}, f"the long searches get {seen}")

        survivor.process.kill()
        survivor.process.wait()
        answer = ask(port, get("/healthz"))
        is_problem = (answer.status, answer.json()["type"]) == (503, "/docs/errors#overloaded")
        report.check(is_problem, f"with no replica left, nginx gives a {answer.status} problem")
