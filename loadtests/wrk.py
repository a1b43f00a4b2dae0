"""Runs wrk, with one thread and 32 connections."""

import itertools
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from puzzles import SOLVE

CONNECTIONS = 32
_seeds = itertools.count(1)


@dataclass
class Load:
    requests: int
    per_second: float
    failures: int
    """Error statuses, broken connections and time-outs."""


def repeat(port: int, path: str, seconds: int) -> Load:
    return _run(seconds, f"http://127.0.0.1:{port}{path}")


def solve_boards(port: int, seconds: int, boards: int, seed: int) -> Load:
    script = str(Path(__file__).with_name("boards.lua"))
    url = f"http://127.0.0.1:{port}{SOLVE}"
    return _run(seconds, "--script", script, url, "--", str(seed), str(boards))


def solve_fresh_boards(port: int, seconds: int) -> Load:
    """A board comes round again only after more others than the cache can hold."""
    return solve_boards(port, seconds, boards=min(250_000, 60_000 * seconds), seed=next(_seeds))


def _run(seconds: int, *arguments: str) -> Load:
    command = ["wrk", "--threads=1", f"--connections={CONNECTIONS}", "--timeout=10"]
    command.append(f"--duration={seconds}")
    text = subprocess.check_output([*command, *arguments], text=True, timeout=seconds + 60)
    errors = "".join(re.findall(r"(?:Socket errors|3xx responses):(.*)", text))
    return Load(
        requests=int(re.findall(r"(\d+) requests in", text)[0]),
        per_second=float(re.findall(r"Requests/sec:\s*([\d.]+)", text)[0]),
        failures=sum(map(int, re.findall(r"\d+", errors))),
    )
