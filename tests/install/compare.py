"""Checks that every program named serves the same as the first: files and the API's examples."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit

PICTURE = Path(__file__).parents[2] / "reader/tests/pictures/plain.png"

# Links in HTML, imports in scripts, and url() in style sheets.
REFERENCE = re.compile(
    r"""(?:(?:src|href)="|(?:from|import) ?\(?"(?=[./])|url\("?)((?!data:|https?:)[\w./-]+)[")#?]"""
)


@contextmanager
def serving(program):
    command = [program, "--host", "127.0.0.1", "--port", "0", "--log", "warn"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield urlsplit(server.stdout.readline().split()[-1]).netloc
        finally:
            server.terminate()


def fetch(address, path, body=None):
    connection = HTTPConnection(address, timeout=30)
    # The page names its host, and each program has a port of its own.
    connection.request("POST" if body else "GET", path, body, {"Host": "localhost"})
    response = connection.getresponse()
    content = response.read()
    connection.close()
    assert response.status == 200 and content, f"{path}: {response.status} {content[:300]}"
    return response.headers["Content-Type"], content


def files(address):
    """The pages, and whatever they refer to."""
    found, waiting = {}, ["/", "/docs", "/docs/errors", "/openapi.json"]
    while waiting:
        path = waiting.pop()
        if path in found:
            continue
        media_type, content = found[path] = fetch(address, path)
        # Swagger UI is one bundle, whose text only looks like references.
        if media_type.startswith("text/") and "swagger-ui" not in path:
            waiting += [urljoin(path, name) for name in REFERENCE.findall(content.decode())]
    return found


def example_body(operation):
    content = operation.get("requestBody", {}).get("content")
    if content is None:
        return None
    if "application/octet-stream" in content:
        return PICTURE.read_bytes()
    return json.dumps(content["application/json"]["example"]).encode()


def examples(address):
    """The answer to each operation's example."""
    found = {}
    paths = json.loads(fetch(address, "/openapi.json")[1])["paths"]
    for pattern, operation in [
        (path, one) for path, item in paths.items() for one in item.values()
    ]:
        values = {"path": {}, "query": {}}
        for parameter in operation.get("parameters", []):
            if parameter["name"] == "time_limit_ms":
                parameter["example"] = 10_000
            if "example" in parameter:
                values[parameter["in"]][parameter["name"]] = parameter["example"]
        path = f"{pattern.format(**values['path'])}?{urlencode(values['query'])}"
        media_type, answer = fetch(address, path, example_body(operation))
        found[operation["operationId"]] = media_type, None if pattern == "/metrics" else answer
    return found


def served(program):
    with serving(program) as address:
        return files(address) | examples(address)


reference, *installed = sys.argv[1:]
expected = served(reference)
scripts = [path for path in expected if path.endswith(".js")]
assert "/docs/swagger-ui-bundle.js" in scripts, scripts
assert any(not path.startswith("/docs/") for path in scripts), "the page's scripts were not found"
for program in installed:
    actual = served(program)
    differing = [path for path in expected | actual if expected.get(path) != actual.get(path)]
    assert not differing, f"{program} differs at {differing}"
    print(f"{program}: the same at all {len(expected)} addresses")
