"""Plays each kind of puzzle through the generated Python client. Takes the server's address."""

import pkgutil
import sys

from generated.pourhouse import Client, api, models
from generated.pourhouse.api.hypercups import generate_hypercups, score_hypercups, solve_hypercups
from generated.pourhouse.api.jugs import generate_jugs, score_jugs, solve_jugs
from generated.pourhouse.api.water_sort import (
    draw_water_sort,
    generate_water_sort,
    hint_water_sort,
    score_water_sort,
    solve_water_sort,
)

client = Client(base_url=sys.argv[1], raise_on_unexpected_status=True)

paths = client.get_httpx_client().get("/openapi.json").json()["paths"]
documented = {one["operationId"].lower() for item in paths.values() for one in item.values()}
modules = pkgutil.walk_packages(api.__path__, f"{api.__name__}.")
generated = {one.name.split(".")[-1].replace("_", "") for one in modules if not one.ispkg}
assert generated == documented, generated ^ documented

for generate, solve, score, play in [
    (generate_water_sort, solve_water_sort, score_water_sort, models.WaterSortScoredPlay),
    (generate_jugs, solve_jugs, score_jugs, models.JugsScoredPlay),
    (generate_hypercups, solve_hypercups, score_hypercups, models.HypercupsScoredPlay),
]:
    level = generate.sync(client=client, code="harbour")
    solution = solve.sync(client=client, body=level.puzzle, states=True)
    assert solution.status is models.SolutionStatus.SOLVED
    result = score.sync(client=client, body=play(level.puzzle, solution.moves), review=True)
    assert (result.stars, result.move_count) == (3, level.fewest_moves), result
    assert [verdict.cost for verdict in result.review] == [0] * level.fewest_moves

cups = [list(cup) for cup in ["BA", "B", "ABC", "ACC"]]
stuck = models.WaterSortPlay(models.WaterSortPuzzle(cups=cups, capacity=3))
hint = hint_water_sort.sync(client=client, body=stuck)
assert hint.status is models.HintStatus.STUCK and hint.reason.text, hint
assert draw_water_sort.sync(client=client, body=stuck).startswith("<svg")

problem = generate_water_sort.sync(client=client, colors=21)
assert (problem.code, problem.field) == ("over_limit", "colors"), problem

print(f"Python: {len(generated)} operations, and three stars in each kind")
