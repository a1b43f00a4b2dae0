"""Requests for the scenarios. The boards are the same in every run, and differ from each other."""

import json
import random

from client import get, post

SOLVE = "/v1/water-sort/solve"
TEN_SECONDS = "?time_limit_ms=10000"
TEN_MINUTES = 600_000
"""The milliseconds of a search that lasts until its caller leaves."""

_dice = random.Random(1)


def board(colours: int, layers: int = 4, empty_cups: int = 2) -> dict[str, object]:
    liquid = [f"c{colour}" for colour in range(colours)] * layers
    _dice.shuffle(liquid)
    cups = [liquid[start : start + layers] for start in range(0, len(liquid), layers)]
    return {"cups": cups, "empty_cups": empty_cups}


def fresh_solve(colours: int) -> bytes:
    return post(SOLVE + TEN_SECONDS, board(colours))


def endless_board() -> dict[str, object]:
    return board(48, layers=6, empty_cups=4) | {"rules": "ball"}


def endless_solve(milliseconds: int = 10_000) -> bytes:
    """A search that uses all of its time."""
    return post(f"{SOLVE}?time_limit_ms={milliseconds}", endless_board())


def hungry_jugs(milliseconds: int = 10_000) -> bytes:
    """A search that uses all of its memory."""
    capacities = _dice.sample(range(900_000, 1_000_000), 8)
    puzzle = {"capacities": capacities, "goal": [0, 1, 2, 3, 4, 5, 6, 7]}
    return post(f"/v1/jugs/solve?time_limit_ms={milliseconds}", puzzle)


def large_answer() -> bytes:
    """A short request for about 2 MB."""
    return post("/v1/hypercups/solve?states=true", {"cups": _dice.randint(900, 980), "flips": 1})


def costly_replays() -> dict[str, bytes]:
    """Requests that spend their time in reading, replaying or writing."""

    def to_and_fro(first: int, one: int, count: int, **claims: str) -> list[dict[str, object]]:
        pours = [(first, one)] + [(one, one + 1), (one + 1, one)] * count
        return [{"from": source, "to": target, **claims} for source, target in pours]

    def ask_for(path: str, body: object) -> bytes:
        text = json.dumps(body, ensure_ascii=False, separators=(",", ":"))
        return post(f"/v1/{path}time_limit_ms=200", text.encode())

    greek = [["ᾂ" * 63 + chr(0x4E00 + index)] * 2 for index in range(46)]
    accented = {"cups": [*greek, ["x", "É"], ["É", "x"], [], []], "capacity": 2}
    served = [[colour] * 16 for colour in range(20)] + [[20] * 15 + [21], [21] * 15 + [20], [], []]
    flips = [{"cups": [0]}, {"action": "restart"}] * 30_000
    return {
        "claims of a colour spelled another way": ask_for(
            "water-sort/score?",
            {"puzzle": accented, "moves": to_and_fro(46, 48, 15_000, color="é")},
        ),
        "a hint after 131 pours": ask_for(
            "water-sort/hint?", {"puzzle": {"cups": served}, "moves": to_and_fro(20, 22, 65)}
        ),
        "30,000 restarts of 1,000 hypercups": ask_for(
            "hypercups/hint?", {"puzzle": {"each": [{}] * 1000, "flips": 1}, "moves": flips}
        ),
        "a layout of 4 KB in short lines": ask_for("water-sort/solve?", {"layout": "A\n" * 1350}),
        "a layout of 16 KB in short lines": ask_for("water-sort/solve?", {"layout": "A\n" * 5400}),
        "200,000 flips to list": ask_for("hypercups/solve?", {"cups": 200_000, "flips": 20_000}),
        "a sheet of 100": get("/v1/hypercups/sheet?count=100&max_cups=50&time_limit_ms=200"),
        "400 puzzles for a class": get("/v1/jugs/sheet?copies=100&count=4&time_limit_ms=200"),
        "a graph of 10,000 positions": ask_for(
            "jugs/graph?", {"capacities": [2501, 2499], "target": 1}
        ),
        "the least water with large jugs": ask_for(
            "jugs/solve?minimize=water&", {"capacities": [500, 443, 311], "goal": [250, 222, 0]}
        ),
    }


def wasteful_bodies() -> list[bytes]:
    """The shapes that take the most memory to read, each just within 1 MiB."""

    def filled(path: str, start: bytes, item: bytes, end: bytes) -> bytes:
        count = (2**20 - len(start) - len(end)) // (len(item) + 1)
        return post(path, start + b",".join([item] * count) + end)

    play = b'{"puzzle":{"layout":"AB/BA/-","capacity":2},"moves":['
    return [
        filled(SOLVE, b'{"cups":[[', b"0", b"]]}"),
        filled(SOLVE, b'{"cups":[', b"[0]", b"]}"),
        filled(SOLVE, b'{"cups":[', b"[" * 100 + b"]" * 100, b"]}"),
        filled(SOLVE, b'{"layout":"', b"A", b'"}'),
        filled("/v1/water-sort/score", play, b"{}", b"]}"),
        filled(
            "/v1/jugs/hint", b'{"puzzle":{"capacities":[5,3],"target":4},"moves":[', b"{}", b"]}"
        ),
        filled("/v1/hypercups/solve", b'{"flips":1,"each":[', b"{}", b"]}"),
    ]
