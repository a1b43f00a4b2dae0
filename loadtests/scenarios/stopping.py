"""Stopping under load."""

import signal
import time

from client import Connection, in_background, post, statuses
from puzzles import SOLVE, endless_solve
from report import Report
from server import Server, comes_true


def signals(report: Report) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        with Server() as server:
            stop_under_load(report, server, number)


def stop_under_load(report: Report, server: Server, number: signal.Signals) -> None:
    upload = post(SOLVE, {"layout": "ABAB/BABA/-/-"})
    searches = [Connection(server.port).send(endless_solve()) for _ in range(64)]
    admitted = comes_true(lambda: server.metric("searches_total") == 64)
    late, stalled = (Connection(server.port).send(upload[:-5]) for _ in range(2))
    with Connection(server.port):  # An idle connection must not hold the server up.
        began = time.monotonic()
        server.process.send_signal(number)
        results = [in_background(connection.answer) for connection in searches]
        time.sleep(1)
        late_status = late.ask(upload[-5:]).status
        answers, stalled_status = [result.result() for result in results], stalled.answer().status
        stalled.close()
        comes_true(lambda: server.process.poll() is not None)
        seconds, code = time.monotonic() - began, server.process.poll()

    name, seen = number.name, statuses(answers)
    report.check(admitted and seen == {200: 64}, f"{name}: 64 ten-second searches get {seen}")
    finding = f"{name}: an upload that ends late gets {late_status}, a stalled one {stalled_status}"
    report.check((late_status, stalled_status) == (200, 408), finding)
    report.check(code == 0 and seconds < 10, f"{name}: exit status {code} after {seconds:.1f} s")
