"""Builds the wheel, installs it outside the checkout, and checks that `demo` and `serve` run from it."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NoReturn
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from aiohttp import web

from app.demo.telegram import LocalTelegram

ROOT = Path(__file__).parents[1]
PACKAGES = ("app", "bot", "engine", "locales", "webapp")
TOKEN = "42:TEST"
PATIENCE_SECONDS = 120
UV = shutil.which("uv") or str(ROOT / ".tools/bin/uv")


def fail(reason: str) -> NoReturn:
    sys.exit(f"The wheel is broken: {reason}")


def uv(*args: str | Path) -> None:
    subprocess.run([UV, "--quiet", *args], cwd=ROOT, check=True)


def fetch(url: str) -> str:
    try:
        with build_opener(ProxyHandler({})).open(url, timeout=PATIENCE_SECONDS) as response:
            return str(response.read().decode())
    except HTTPError as error:
        fail(f"{url} answers {error.code}")


def files_in(folder: Path) -> list[str]:
    paths = (path for path in folder.rglob("[!.]*") if path.is_file() and "__pycache__" not in path.parts)
    return [str(path.relative_to(folder)) for path in paths]


def install(folder: Path) -> None:
    uv("build", "--wheel", "--out-dir", folder)
    [wheel] = folder.glob("*.whl")
    sources = {f"{package}/{name}" for package in PACKAGES for name in files_in(ROOT / package)}
    with zipfile.ZipFile(wheel) as archive:
        if left_out := sources - set(archive.namelist()):
            fail(f"it lacks {sorted(left_out)}")
    uv("venv", "--python", sys.executable, folder / "env")
    uv("pip", "install", "--python", folder / "env", "--constraints", "requirements.lock", wheel)


@contextmanager
def running(folder: Path, *args: str, **settings: str) -> Iterator[str]:
    """Gives the address that the installed command listens on."""
    env = {"PATH": os.environ["PATH"], "HOME": str(folder), "FOGARENA_PORT": "0", **settings}
    command = [str(folder / "env/bin/fogarena"), *args]
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as process:
        watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
        watchdog.start()
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in process.stdout or ())
            found = next(filter(None, addresses), None) or fail(f"`{args[0]}` did not start")
            yield found[0]
        finally:
            process.terminate()
            process.wait()
            watchdog.cancel()
    if process.returncode:
        fail(f"`{args[0]}` stopped with status {process.returncode}")


def check_pages(address: str) -> int:
    """Fetches every page and file, and gives their number."""
    paths = re.findall(r'"(/static/[^"]+)"', fetch(f"{address}/")) or fail(
        "the Mini App's page names no files"
    )
    paths += ["/healthz", "/demo/"]
    paths += [f"/demo/static/{name}" for name in files_in(ROOT / "app/demo/telegram/static")]
    for rulebook in ROOT.glob("locales/*/rules/*.md"):
        language = rulebook.parts[-3]
        paths += [f"/rulebook/{language}/{rulebook.stem}", f"/words/{language}"]
    for path in paths:
        if not fetch(urljoin(address, path)):
            fail(f"{path} is empty")
    return len(paths)


def start_telegram() -> str:
    """Gives the address of a local Telegram for `serve`, which lasts as long as this script."""
    listener = socket.create_server(("127.0.0.1", 0))
    serve = partial(web.run_app, LocalTelegram(TOKEN).app(), sock=listener, handle_signals=False, print=None)
    threading.Thread(target=serve, daemon=True).start()
    return f"http://127.0.0.1:{listener.getsockname()[1]}"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        install(folder := Path(name))
        with running(folder, "demo", "--no-browser") as demo:
            count = check_pages(demo)
        with running(folder, "serve", FOGARENA_TOKEN=TOKEN, FOGARENA_TELEGRAM_API=start_telegram()) as serve:
            if json.loads(fetch(f"{serve}/healthz")) != {"status": "ok"}:
                fail("`serve` is not healthy")
    print(f"The wheel works: `demo` served {count} pages and files, and `serve` is healthy.")


if __name__ == "__main__":
    main()
