"""Starts the server and watches it from outside."""

import os
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from client import ask, get

ROOT = Path(__file__).resolve().parent.parent
PATIENT = "--max-time-limit-ms=600000"
"""The flag that allows `puzzles.TEN_MINUTES`."""


class Server:
    """A server on a free port. It logs as usual, to nowhere."""

    program = ROOT / "target/release/pourhouse"

    def __init__(self, *flags: str, program: Path | None = None) -> None:
        self.process = subprocess.Popen(
            [program or self.program, "--port=0", *flags],
            env={},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self.process.stdout
        self.port = int(self.process.stdout.readline().rpartition(":")[2])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    def metric(self, name: str) -> float:
        """The sum of the series whose names, with their labels, start with `name`."""
        lines = ask(self.port, get("/metrics")).body.decode().splitlines()
        return sum(
            float(line.split()[-1]) for line in lines if line.startswith(f"pourhouse_{name}")
        )

    def searches_held(self) -> float:
        return self.metric("searches_running") + self.metric("queue_depth")

    def peak_mib(self) -> float:
        """The most memory that has ever been resident."""
        return int(re.findall(r"VmHWM:\s*(\d+)", self._about("status"))[0]) / 1024

    def reset_peak(self) -> float:
        """Forgets earlier peaks, and gives what is resident now."""
        Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")
        return self.peak_mib()

    def cpu_seconds(self) -> float:
        user, system = self._about("stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def _about(self, topic: str) -> str:
        return Path(f"/proc/{self.process.pid}/{topic}").read_text()


def comes_true(condition: Callable[[], bool]) -> bool:
    """Waits for long enough that a slow machine fails no check."""
    deadline = time.monotonic() + 20
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True
