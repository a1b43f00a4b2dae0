"""Has NetworkX read each kind's state graph and agree with `solve`. Takes the server's address."""

import sys

import httpx
import networkx as nx

server = httpx.Client(base_url=f"{sys.argv[1]}/v1")
PUZZLES = [
    ("jugs", {"capacities": [5, 3], "target": 4}),
    ("jugs", {"capacities": [6, 4], "target": 3}),
    ("jugs", {"capacities": [15, 10, 2], "target": 6, "avoid": [[0, None, 2]]}),
    ("jugs", {"capacities": [8, 5, 3], "start": [8, 0, 0], "tap": False, "goal": [4, 4, 0]}),
    ("hypercups", {"cups": 4, "flips": 3}),
    ("hypercups", {"cups": 3, "flips": 2}),
    ("hypercups", {"cups": 5, "flips": 2, "sides": 3}),
]


def ask(path, puzzle):
    return server.post(path, json=puzzle).raise_for_status().json()


def nearest_goal(graph, weight=None):
    lengths = nx.shortest_path_length(graph, 0, weight=weight)
    return min((lengths[node] for node, goal in graph.nodes(data="goal") if goal), default=None)


for kind, puzzle in PUZZLES:
    data = ask(f"{kind}/graph", puzzle)
    graph = nx.node_link_graph(data, edges="edges")
    assert type(graph) is nx.DiGraph
    assert (len(graph), graph.size()) == (len(data["nodes"]), len(data["edges"])), puzzle
    assert nx.shortest_path_length(graph, 0) == dict(graph.nodes(data="distance")), puzzle

    fewest = ask(f"{kind}/solve", puzzle)["fewest_moves"]
    assert nearest_goal(graph) == fewest, puzzle
    if fewest is not None:
        assert nx.is_path(graph, data["shortest_path"]), puzzle
        assert len(data["shortest_path"]) == fewest + 1, puzzle
    if kind == "jugs":
        least = ask("jugs/solve?minimize=water", puzzle).get("least_water")
        assert nearest_goal(graph, "amount") == least, puzzle

print(f"NetworkX: {len(PUZZLES)} graphs agree with solve")
