"""How much memory the server can be made to take."""

import json
import time
from collections.abc import Callable
from contextlib import ExitStack

import wrk
from client import Answer, Connection, ask, get, in_background, percentile_ms, post, statuses
from puzzles import (
    SOLVE,
    TEN_SECONDS,
    endless_board,
    endless_solve,
    fresh_solve,
    hungry_jugs,
    large_answer,
    wasteful_bodies,
)
from report import Report
from server import Server

MIB = 2**20
CONNECTIONS = 256
KIB_FOR_A_CONNECTION = 384
"""The allowance in docs/operations.md."""


def flood_then_worst_mix(report: Report) -> None:
    cache_mib = 2 if report.brief else 64
    # As many workers as a large machine gets.
    with Server(f"--cache-mib={cache_mib}", "--workers=8") as server:
        flood(report, server, cache_mib)
        worst_mix(report, server)


def flood(report: Report, server: Server, cache_mib: int) -> None:
    boards, seconds = 0, 1 if report.brief else 3
    for _ in range(20):
        boards += wrk.solve_fresh_boards(server.port, seconds).requests
        if boards > 2 * server.metric("cache_entries"):
            break
    entries, held = server.metric("cache_entries"), server.metric("cache_bytes") / MIB
    is_full = cache_mib - 0.1 < held <= cache_mib
    report.check(is_full, f"the cache is full: {entries:,.0f} boards in {held:.1f} MiB")
    early = server.peak_mib()
    more = wrk.solve_fresh_boards(server.port, 2 if report.brief else 20).requests
    late = server.peak_mib()
    finding = f"peak {early:.0f} MiB after {boards:,} boards, {late:.0f} MiB after {more:,} more"
    report.check(late < early + 16, finding)


def worst_mix(report: Report, server: Server) -> None:
    """Fills every place, both pools and all connections at once, on top of the full cache."""
    # Each wave ends before its stalled requests would be timed out.
    waves, seconds = 1 if report.brief else 6, 4
    bodies, large = wasteful_bodies(), [large_answer() for _ in range(4)]
    answers: list[Answer] = []
    for wave in range(waves):
        until = time.monotonic() + seconds

        def keep_asking(request: Callable[[], bytes], until: float = until) -> None:
            while time.monotonic() < until:
                answers.append(ask(server.port, request()))
                time.sleep(0.01)

        with ExitStack() as held:

            def hold(request: bytes) -> None:
                held.enter_context(Connection(server.port)).offer(request)

            searches: list[Callable[[], bytes]] = [hungry_jugs] * 4
            searches += [lambda: hungry_jugs(milliseconds=50)] * 2
            if wave % 3 == 1:
                searches = []
                for _ in range(2):
                    hold(endless_solve())
            uploads: list[Callable[[], bytes]] = [body.__bytes__ for body in bodies * 2]
            callers = [in_background(keep_asking, request) for request in searches + uploads]
            for request in large * 6:
                hold(request)
            stalled = list(greedy_requests().values())
            for index in range(CONNECTIONS - 40):
                hold(stalled[0 if index % 8 else index // 8 % len(stalled)])
            for caller in callers:
                caller.result()

    seen = statuses(answers)
    report.check({200, 422} <= set(seen) <= {200, 422, 503}, f"the worst mix gets {seen}")
    peak = server.peak_mib()
    report.check(peak < 512, f"peak under the worst mix: {peak:.0f} MiB (limit 512)")
    report.check(ask(server.port, fresh_solve(7)).status == 200, "the server still solves")


def greedy_requests() -> dict[str, bytes]:
    """What makes one connection cost the most, the costliest first. No answer is ever read."""
    padding = "".join(f"X-{index}: {'x' * 160}\r\n" for index in range(90))
    preflight = b"OPTIONS / HTTP/1.1\r\nHost: a\r\nAccess-Control-Request-Method: GET\r\n\r\n"
    search = json.dumps(endless_board()).encode().ljust(8192)
    endless_head = get("/healthz", f"X-Padding: {'x' * 130_000}")[:-2]
    shared_search = post(SOLVE + TEN_SECONDS, search, padding)
    return {
        "a large head, a shared search and a head without end": shared_search + endless_head,
        "a head without end": endless_head,
        "a shared search and another request": shared_search + preflight,
        "a large head and a stalled body": post(SOLVE, search, padding)[:-1],
        "a large body and a head without end": post(SOLVE, b" " * 300_000) + endless_head,
        "a large answer and more requests": get("/openapi.json") + get("/healthz") * 3000,
        "many small requests": preflight * 6000,
        "the start of a large body": post(SOLVE, b" " * MIB)[:20_000],
    }


def per_connection(report: Report) -> None:
    count = 200 if report.brief else 1000
    for name, request in greedy_requests().items():
        # A search's own memory would count against the connections that share it.
        with Server("--search-mib=16", "--max-connections=1024") as server, ExitStack() as held:
            ask(server.port, endless_solve(100))
            before = server.reset_peak()
            for _ in range(count):
                held.enter_context(Connection(server.port)).offer(request)
            time.sleep(0.5 if report.brief else 2)
            kib = (server.peak_mib() - before) * 1024 / count
        finding = f"{name}: {kib:.0f} KiB a connection"
        if report.brief:
            report.note(finding)  # Among few, the allocator's own steps would count for too much.
        else:
            report.check(kib <= KIB_FOR_A_CONNECTION, finding)


def ten_times_the_input(report: Report) -> None:
    def undone_moves(count: int) -> bytes:
        moves = [{"action": "fill", "to": 0}, {"action": "undo"}] * (count // 2)
        return post(
            "/v1/jugs/score", {"puzzle": {"capacities": [5, 3], "target": 4}, "moves": moves}
        )

    def long_solution(litres: int) -> bytes:
        return post("/v1/jugs/solve", {"capacities": [litres, litres + 1], "target": litres // 2})

    def many_cups(cups: int) -> bytes:
        return post("/v1/hypercups/solve", {"cups": cups, "flips": 2})

    def pack(count: int) -> bytes:
        return get(f"/v1/water-sort/pack?count={count}&colors=8")

    for name, request, usual in [
        ("moves to score", undone_moves, 1000),
        ("litres in a jug", long_solution, 400),
        ("hypercups", many_cups, 1000),
        ("levels in a pack", pack, 10),
    ]:
        (ms, mib), (tenfold_ms, tenfold_mib) = cost(request(usual)), cost(request(10 * usual))
        sizes = f"{usual:,} and {10 * usual:,} {name}"
        # The allocator takes memory from the system in steps, hence the allowance.
        report.check(tenfold_mib < 10 * mib + 4, f"{sizes}: {mib:.1f} and {tenfold_mib:.1f} MiB")
        report.speed(tenfold_ms < 15 * ms, f"{sizes}: {ms:.2f} and {tenfold_ms:.2f} ms")


def cost(request: bytes) -> tuple[float, float]:
    """The median time of a request on a new server, and the most that it adds to the peak."""
    answers, growth = [], 0.0
    for _ in range(3):
        with Server() as server:
            ask(server.port, get("/healthz"))
            before = server.reset_peak()
            answers.append(ask(server.port, request))
            growth = max(growth, server.peak_mib() - before)
        if answers[-1].status != 200:
            raise OSError(f"the request was refused: {answers[-1].body!r}")
    return percentile_ms(answers, 50), growth
