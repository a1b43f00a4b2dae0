"""Puts the server under load, on loopback, and prints what it measures."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from report import Report
from scenarios import clients, memory, proxy, queue, replicas, stopping, throughput
from server import ROOT, Server

SCENARIOS: dict[str, Callable[[Report], None]] = {
    "throughput": throughput.shares,
    "latency": throughput.latency,
    "fairness": queue.easy_beside_hard,
    "middling": queue.middling_beside_hard,
    "replays": queue.easy_beside_replays,
    "overflow": queue.overflow,
    "cancelling": queue.cancelling,
    "sharing": queue.sharing,
    "memory": memory.flood_then_worst_mix,
    "connections": memory.per_connection,
    "growth": memory.ten_times_the_input,
    "refusals": clients.refusals,
    "stalls": clients.stalls,
    "crowds": clients.crowds,
    "upload": clients.slow_upload,
    "stopping": stopping.signals,
    "replicas": replicas.one_is_killed,
    "upgrade": proxy.upgrade_header,
    "vary": proxy.cache_and_origins,
    "prefix": proxy.path_prefix,
    "errors": proxy.own_errors,
    "host": proxy.host_and_port,
    "logs": proxy.no_query_in_logs,
}


def build(debug: bool) -> Path:
    profile, folder = ("dev", "debug") if debug else ("release", "release")
    command = ["cargo", "build", "--quiet", "--locked", "--bin=pourhouse", f"--profile={profile}"]
    subprocess.run([*command, "--target-dir=target"], cwd=ROOT, check=True)
    return ROOT / "target" / folder / "pourhouse"


def main() -> int:
    parser = argparse.ArgumentParser(prog="loadtests/run", description=__doc__)
    parser.add_argument("--ci", action="store_true", help="a short run on a debug build: no speeds")
    parser.add_argument("--program", help="a pourhouse to test, instead of building one")
    parser.add_argument("--beside", type=Path, help="only compare rates with this other pourhouse")
    parser.add_argument("scenario", nargs="*", help=f"any of {', '.join(SCENARIOS)}; default: all")
    arguments = parser.parse_args()
    for name in arguments.scenario:
        if name not in SCENARIOS:
            parser.error(f"there is no scenario {name!r}; choose from {', '.join(SCENARIOS)}")

    Server.program = Path(arguments.program) if arguments.program else build(debug=arguments.ci)
    report = Report(brief=arguments.ci)
    if arguments.beside:
        throughput.beside(report, arguments.beside)
        return 1 if report.failures else 0
    began = time.monotonic()
    for name in arguments.scenario or SCENARIOS:
        print(f"\n{name}", flush=True)
        try:
            SCENARIOS[name](report)
        except OSError as error:
            report.check(False, f"the scenario broke off: {error!r}")
    print(f"\n{report.failures} failed, in {time.monotonic() - began:.0f} s")
    return 1 if report.failures else 0


if __name__ == "__main__":
    sys.exit(main())
