"""How searches share the machine."""

import time
from concurrent.futures import Future

from client import (
    Answer,
    Connection,
    ask,
    at_fixed_rate,
    get,
    in_background,
    latencies,
    percentile_ms,
    statuses,
)
from puzzles import TEN_MINUTES, costly_replays, endless_solve, fresh_solve
from report import Report
from server import PATIENT, Server, comes_true

ADMITTED = 66
"""Two searches that run, and 64 that wait."""


def easy_beside_hard(report: Report) -> None:
    # The brief run has a debug build on a busy machine, which 200 a second would overload.
    rate, seconds = (20, 3) if report.brief else (200, 15)
    easy = [fresh_solve(7) for _ in range(rate * seconds)]
    with Server() as server:
        until = time.monotonic() + seconds

        def keep_asking() -> list[Answer]:
            answers = []
            while time.monotonic() < until:
                answers.append(ask(server.port, endless_solve(3000 if report.brief else 10_000)))
            return answers

        callers = [in_background(keep_asking) for _ in range(64)]
        answers = at_fixed_rate(server.port, easy, rate)
        hard = [answer for caller in callers for answer in caller.result()]
    report.check(statuses(answers) == {200: len(easy)}, f"7-colour solves: {statuses(answers)}")
    finding = f"beside 64 long searches: {latencies(answers)} (target: p99 under 10 ms)"
    report.speed(percentile_ms(answers, 99) < 10, finding)
    report.check(set(statuses(hard)) == {200}, f"the long searches: {statuses(hard)}")
    if not report.brief:
        longest = percentile_ms(hard, 100)
        # Long searches run at a low priority, so on full cores they are late to notice the time.
        report.speed(longest < 10_500, f"the longest took {longest:,.0f} ms, queueing included")


def middling_beside_hard(report: Report) -> None:
    """A job that needs t alone is answered within 3t + 50 ms beside four long searches."""
    jobs = {
        "a level": "/v1/water-sort/levels/55?",
        "the 60 orders": "/v1/water-sort/levels?",
        "100 night levels": "/v1/water-sort/levels?from=61&count=100&",
    }
    for name, path in list(jobs.items())[: 2 if report.brief else None]:
        request = get(f"{path}time_limit_ms=10000")
        with Server(PATIENT, "--cache-mib=0") as server:
            alone = min(ask(server.port, request).seconds for _ in range(1 if report.brief else 3))
            callers = [Connection(server.port).send(endless_solve(TEN_MINUTES)) for _ in range(4)]
            # The first is the hardest case: the long searches have had no more time than it.
            answers = [ask(server.port, request) for _ in range(2 if report.brief else 3)]
            are_searching = server.searches_held() == 4
            for caller in callers:
                caller.close()
        report.check(are_searching and set(statuses(answers)) == {200}, f"{name} is answered")
        cases = {"begun with them": answers[:1], "begun after them": answers[1:]}
        for case, some in cases.items():
            slowest = percentile_ms(some, 100)
            finding = f"  {case}, in {slowest:.0f} ms; alone in {1000 * alone:.0f} ms"
            report.speed(slowest < 3000 * alone + 50, finding)


def easy_beside_replays(report: Report) -> None:
    """Four callers repeat a request whose cost is not in a search."""
    rate, seconds = 200, 0.3 if report.brief else 3
    with Server("--cache-mib=0") as server:
        for name, request in costly_replays().items():
            until = time.monotonic() + seconds

            def keep_asking(request: bytes = request, until: float = until) -> list[Answer]:
                answers = [ask(server.port, request)]
                while time.monotonic() < until:
                    answers.append(ask(server.port, request))
                return answers

            callers = [in_background(keep_asking) for _ in range(4)]
            easy = [fresh_solve(7) for _ in range(int(rate * seconds))]
            answers = at_fixed_rate(server.port, easy, rate)
            costly = [answer for caller in callers for answer in caller.result()]
            allowed = {422} if "layout" in name else {200, 503}
            seen, beside = statuses(costly), statuses(answers)
            is_sound = set(beside) == {200} and set(seen) <= allowed
            report.check(is_sound, f"{name}, with 200 ms: {seen}; easy solves: {beside}")
            report.speed(percentile_ms(costly, 100) < 500, f"  itself: {latencies(costly)}")
            report.speed(percentile_ms(answers, 99) < 10, f"  easy solves: {latencies(answers)}")


def overflow(report: Report) -> None:
    with Server(PATIENT) as server:
        hard = [endless_solve(TEN_MINUTES) for _ in range(ADMITTED)]
        held = [Connection(server.port).send(request) for request in hard]
        full = comes_true(lambda: server.searches_held() == ADMITTED)
        report.check(full, f"{ADMITTED} long searches are admitted")
        time.sleep(0.5)

        def one_more() -> Future[Answer]:
            time.sleep(0.01)
            return in_background(ask, server.port, endless_solve())

        easy = [fresh_solve(7) for _ in range(400)]
        easy_answers = in_background(at_fixed_rate, server.port, easy, 200)
        callers = [one_more() for _ in range(200)]
        refused, answers = [caller.result() for caller in callers], easy_answers.result()
        for connection in held:
            connection.close()
    is_refusal = [answer.status == 503 and "retry-after" in answer.headers for answer in refused]
    report.check(all(is_refusal), f"200 more get {statuses(refused)}, with Retry-After")
    report.speed(percentile_ms(refused, 100) < 250, f"the refusals: {latencies(refused)}")
    finding = f"7-colour solves meanwhile: {statuses(answers)}, {latencies(answers)}"
    report.speed(set(statuses(answers)) == {200} and percentile_ms(answers, 99) < 25, finding)


def cancelling(report: Report) -> None:
    with Server(PATIENT) as server:

        def is_searching() -> bool:
            return server.metric("searches_running") == 1

        request = endless_solve(TEN_MINUTES)
        first, last = (Connection(server.port).send(request) for _ in range(2))
        started = comes_true(is_searching)
        first.close()
        time.sleep(0.3)
        report.check(started and is_searching(), "a search goes on while one caller is left")
        last.close()
        began = time.monotonic()
        stopped = comes_true(lambda: server.searches_held() == 0)
        seconds = time.monotonic() - began
        report.check(stopped, "it stops when the last has left")
        report.speed(seconds < 3, f"  after {1000 * seconds:.0f} ms")

        callers = [Connection(server.port).send(endless_solve(TEN_MINUTES)) for _ in range(64)]
        queued = comes_true(lambda: server.searches_held() == 64)
        for caller in callers:
            caller.close()
        emptied = comes_true(lambda: server.searches_held() == 0)
        report.check(queued and emptied, "a queue of 64 empties when its callers go")
        before = server.cpu_seconds()
        time.sleep(0.5)
        used = server.cpu_seconds() - before
        report.check(used < 0.05, f"the next half second takes {1000 * used:.0f} ms of CPU")


def sharing(report: Report) -> None:
    with Server() as server:
        request = endless_solve(5000)
        callers = [Connection(server.port) for _ in range(200)]
        for caller in callers:
            caller.send(request)
        answers = [caller.answer() for caller in callers]
        searches = server.metric("searches_total")
    alike = statuses(answers) == {200: 200} and len({answer.body for answer in answers}) == 1
    report.check(alike, "200 identical requests get the same answer")
    report.check(searches == 1, f"they ran {searches:.0f} search")
