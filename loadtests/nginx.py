"""Starts nginx in front of two servers."""

import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from server import ROOT, comes_true


@contextmanager
def nginx(first: int, second: int, *edits: tuple[str, str]) -> Iterator[int]:
    """Runs nginx with the shipped configuration, changed in its addresses and by `edits`."""
    with nginx_in_folder(first, second, *edits) as (port, _):
        yield port


@contextmanager
def nginx_in_folder(first: int, second: int, *edits: tuple[str, str]) -> Iterator[tuple[int, Path]]:
    """The same, giving the folder with its logs too."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    site = (ROOT / "deploy/nginx.conf").read_text()
    for shipped, local in [
        ("listen 80;", f"listen 127.0.0.1:{port};"),
        ("127.0.0.1:8081 ", f"127.0.0.1:{first} "),
        ("127.0.0.1:8082 ", f"127.0.0.1:{second} "),
        ("/var/log/nginx/", ""),
        *edits,
    ]:
        assert site.count(shipped) == 1, shipped
        site = site.replace(shipped, local)

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)  # Started by root, nginx works as another user.
        (folder / "site.conf").write_text(site)
        (folder / "main.conf").write_text((ROOT / "deploy/nginx-test.conf").read_text())
        process = subprocess.Popen(["nginx", "-p", name, "-e", "error.log", "-c", "main.conf"])
        try:
            if not comes_true((folder / "nginx.pid").exists):
                raise OSError(f"nginx did not start: {(folder / 'error.log').read_text()}")
            yield port, folder
        finally:
            process.terminate()
            process.wait()
