"""How fast the server is when nothing is wrong."""

from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles

import wrk
from client import at_fixed_rate, get, latencies, statuses
from puzzles import fresh_solve
from report import Report
from server import Server

HITS = 'cache_answers_total{result="hit"}'
JUG_LEVEL = "/v1/jugs/generate"


def shares(report: Report) -> None:
    rounds, seconds, boards = (1, 1, 20) if report.brief else (5, 3, 1000)
    health, levels, cached, fresh = [], [], [], []
    cached_hits = fresh_hits = 0.0
    with Server() as server:
        # Taking turns spreads any drift of the machine over all four.
        for _ in range(rounds):
            health.append(wrk.repeat(server.port, "/healthz", seconds))
            levels.append(wrk.repeat(server.port, JUG_LEVEL, seconds))
            wrk.solve_boards(server.port, 1, boards, seed=0)
            before = server.metric(HITS)
            cached.append(wrk.solve_boards(server.port, seconds, boards, seed=0))
            between = server.metric(HITS)
            fresh.append(wrk.solve_fresh_boards(server.port, seconds))
            cached_hits += between - before
            fresh_hits += server.metric(HITS) - between

    failures = sum(load.failures for load in health + levels + cached + fresh)
    report.check(failures == 0, f"{failures} requests failed")
    hit_share = cached_hits / sum(load.requests for load in cached)
    report.check(hit_share > 0.99, f"{hit_share:.0%} of the cached boards hit the cache")
    # The last requests of one run of wrk can still be under way when the next is counted.
    requests, strays = sum(load.requests for load in fresh), wrk.CONNECTIONS * rounds
    finding = f"{fresh_hits / requests:.1%} of the fresh boards hit the cache"
    report.check(fresh_hits <= strays + 0.01 * requests, finding)
    baseline = median(load.per_second for load in health)
    report.note(f"/healthz: {baseline:,.0f} a second")
    for name, loads, target in [
        ("jug levels", levels, 0.50),
        ("cached 10-colour solves", cached, 0.40),
        ("fresh 10-colour solves", fresh, 0.30),
    ]:
        rate = median(load.per_second for load in loads)
        finding = f"{name}: {rate:,.0f} a second, {rate / baseline:.0%} (target {target:.0%})"
        report.speed(rate >= target * baseline, finding)


def beside(report: Report, other: Path) -> None:
    """Many short turns, each compared with the one next to it, so that drift cancels out."""
    loads: dict[str, Callable[[int], wrk.Load]] = {
        "/healthz": lambda port: wrk.repeat(port, "/healthz", 1),
        "jug levels": lambda port: wrk.repeat(port, JUG_LEVEL, 1),
        "cached 10-colour solves": lambda port: wrk.solve_boards(port, 1, 1000, seed=0),
        "fresh 10-colour solves": lambda port: wrk.solve_fresh_boards(port, 1),
    }
    with Server() as ours, Server(program=other) as theirs:
        for name, load in loads.items():
            pairs = [(load(ours.port), load(theirs.port)) for _ in range(21)]
            low, middle, high = quantiles(one.per_second / two.per_second for one, two in pairs)
            rate = median(one.per_second for one, _ in pairs)
            ratio = f"{middle:.2f} times the other's (quartiles {low:.2f} and {high:.2f})"
            has_failures = any(one.failures or two.failures for one, two in pairs)
            report.check(not has_failures, f"{name}: {rate:,.0f} a second, {ratio}")


def latency(report: Report) -> None:
    rate, count = (100, 50) if report.brief else (1000, 5000)
    with Server() as server:
        for name, requests in [
            ("/healthz", [get("/healthz")] * count),
            ("jug levels", [get(JUG_LEVEL)] * count),
            ("cached 10-colour solves", [fresh_solve(10)] * count),
            ("fresh 10-colour solves", [fresh_solve(10) for _ in range(count)]),
        ]:
            answers = at_fixed_rate(server.port, requests, rate)
            finding = f"{name}, {rate:,} a second: {latencies(answers)}"
            report.check(statuses(answers) == {200: count}, finding)
