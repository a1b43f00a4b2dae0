"""Clients that send too much, too slowly or the wrong thing."""

import gzip
import select
import time
from contextlib import ExitStack

from client import Connection, ask, get, in_background, post, post_head
from puzzles import SOLVE, fresh_solve, large_answer
from report import Report
from server import ROOT, Server

CHUNKED = post_head(SOLVE, "Transfer-Encoding: chunked\r\n")


def refusals(report: Report) -> None:
    chunk = b"10000\r\n" + b" " * 0x10000 + b"\r\n"
    bomb = gzip.compress(b" " * 2**26, compresslevel=1)
    with Server() as server:
        before = server.reset_peak()
        for name, request, status in [
            ("a body announced as 1 TB", post_head(SOLVE, f"Content-Length: {10**12}\r\n"), 413),
            ("a body of 8 MiB", post(SOLVE, b" " * 2**23), 413),
            ("8 MiB in chunks", CHUNKED + chunk * 128, 413),
            ("a million open brackets", post(SOLVE, b"[" * 10**6), 400),
            ("64 MiB as gzip", post(SOLVE, bomb, "Content-Encoding: gzip\r\n"), 400),
            ("a head of 17 KiB", get("/healthz", f"X-Padding: {'x' * 17 * 1024}\r\n"), 431),
            ("a head of 15 KiB", get("/healthz", f"X-Padding: {'x' * 15 * 1024}\r\n"), 200),
        ]:
            answer = ask(server.port, request)
            report.check(answer.status == status, f"{name}: {answer.status}")
            report.speed(answer.seconds < 0.1, f"  in {1000 * answer.seconds:.1f} ms")
        growth = server.peak_mib() - before
        report.check(growth < 16, f"together they raise the peak by {growth:.0f} MiB")

        # The server reads one request at a time, and must lose none of those that wait.
        requests = [get("/healthz"), fresh_solve(7), get("/openapi.json")] * 50
        with Connection(server.port) as connection:
            connection.send(b"".join(requests))
            answered = sum(connection.answer().status == 200 for _ in requests)
        report.check(answered == len(requests), f"{answered} of 150 pipelined requests answered")


def stalls(report: Report) -> None:
    head, upload = get("/healthz", f"X-Padding: {'x' * 500}\r\n"), post(SOLVE, b" " * 500)
    # What is sent at once, and what follows at ten bytes a second.
    cases = {
        "silence": (b"", b""),
        "a stalled head": (head[:30], b""),
        "a trickled head": (head[:30], head[30:]),
        "a stalled upload": (upload[:-400], b""),
        "a trickled upload": (upload[:-400], upload[-400:]),
        "a stalled upload in chunks": (CHUNKED + b"1\r\n \r\n", b""),
        "a trickled upload in chunks": (CHUNKED, b"1\r\n \r\n" * 80),
    }
    rates = [] if report.brief else [0, 32_000]
    with Server("--keep-alive-seconds=5") as server, Server() as patient:
        readers = [in_background(read_late, patient.port, rate) for rate in rates]
        results = {
            f"{name} as request {number}": in_background(stall, server.port, number, *parts)
            for name, parts in cases.items()
            for number in (1, 2)
        }
        for name, result in results.items():
            status, is_closed, seconds = result.result()
            # A connection that is merely idle is closed without a word.
            expected = 0 if name == "silence as request 2" else 408
            finding = f"{name}: {status or 'no answer'}, closed after {seconds:.1f} s"
            report.check(status == expected and is_closed, finding)
        for rate, reader in zip(rates, readers, strict=True):
            outcome = "gets all of it" if reader.result() else "is cut off"
            finding = f"a client that reads {rate:,} bytes a second of an answer for 25 s {outcome}"
            report.check(reader.result() == (rate > 0), finding)


def stall(port: int, number: int, at_once: bytes, trickle: bytes) -> tuple[int, bool, float]:
    with Connection(port) as connection:
        for _ in range(number - 1):
            connection.ask(get("/healthz"))
        began = time.monotonic()
        connection.send(at_once)
        for byte in trickle:
            if select.select([connection.socket], [], [], 0.1)[0]:
                break
            connection.send(bytes([byte]))
        status = connection.answer().status
        return status, connection.is_closed_by_server(), time.monotonic() - began


def read_late(port: int, bytes_a_second: int) -> bool:
    """Whether a large answer arrives whole, for a reader that starts at this rate."""
    whole = len(ask(port, request := large_answer()).body)
    with Connection(port).send(request) as connection:
        received = 0
        try:
            for _ in range(50):
                received += len(connection.input.read(bytes_a_second // 2))
                time.sleep(0.5)
            return received + len(connection.input.read(whole - received)) == whole
        except ConnectionError:
            return False


def crowds(report: Report) -> None:
    """More connections than the server holds, none of which makes any progress."""
    count = 400 if report.brief else 1200
    for name, request in [
        ("idle after an answer", get("/healthz")),
        ("silent", b""),
        ("stalled in an upload", post(SOLVE, b" " * 500)[:-400]),
        ("not reading", get("/docs/swagger-ui-bundle.js")),
    ]:
        with Server() as server, ExitStack() as held:
            for _ in range(count):
                held.enter_context(Connection(server.port)).offer(request)
            answer = ask(server.port, fresh_solve(7))
        report.check(answer.status == 200, f"behind {count:,} {name}: {answer.status}")
        report.speed(answer.seconds < 2, f"  in {1000 * answer.seconds:.0f} ms")


def slow_upload(report: Report) -> None:
    size, bytes_a_second = 2_900_000, 375_000
    picture = (ROOT / "reader/tests/pictures/plain.png").read_bytes().ljust(size, b"\0")
    request = post("/v1/water-sort/read", picture)
    with Server() as server, Connection(server.port) as connection:
        for start in range(0, len(request), bytes_a_second // 10):
            time.sleep(0.1)
            connection.send(request[start : start + bytes_a_second // 10])
        status = connection.answer().status
    report.check(status == 200, f"a screenshot of 2.9 MB at 3 Mbit/s: {status}")
