"""The `fogarena` command. Each subcommand imports its own parts, so that none waits for another's."""

import asyncio
import logging
import sys
from collections.abc import Callable, Coroutine
from functools import partial
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from app.lean_aiogram import import_aiogram
from app.lifetime import orderly_exit, run_until_stopped, without_collecting
from app.logs import start_logging
from app.settings import DemoSettings, Settings, StoreSettings

cli = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"fogarena {version('fogarena')}")
        raise typer.Exit


@cli.callback()
def _fogarena(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """A referee for turn-based battles in Telegram, with fog of war."""


@cli.command()
def demo(
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Instead of FOGARENA_PORT or 8080; 0 takes any.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play both sides against a local Telegram, with no token."""
    with orderly_exit():
        start_logging()
        settings = DemoSettings.load()
        with without_collecting():
            import_aiogram()
            from app.demo.run import demo

        port = settings.port if port is None else port
        run_until_stopped(demo(settings.data_dir, port, open_browser=browser))


@cli.command()
def serve() -> None:
    """Run the bot and the Mini App for real Telegram.

    Settings come from the environment or .env. FOGARENA_TOKEN is required, and FOGARENA_PUBLIC_URL turns the
    Mini App on. docs/hosting.md lists the rest.
    """
    with orderly_exit():
        settings = Settings.load()
        start_logging(settings.secrets, as_json=settings.log_format == "json")
        with without_collecting():
            import_aiogram()
            from app.serve import serve

        run_until_stopped(serve(settings))


@cli.command()
def doctor() -> None:
    """Check the token, the bot's settings, the public URL and Redis, and say how to fix each.

    Exits with 1 if anything fails.
    """
    with orderly_exit():
        settings = Settings.load()
        start_logging(settings.secrets)
        logging.disable(logging.WARNING)
        from app.doctor import examine

        findings = asyncio.run(examine(settings))
        print(*findings, sep="\n")
        sys.exit(any(finding.verdict == "FAIL" for finding in findings))


@cli.command()
def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="Where to save it.")]) -> None:
    """Save everything to a file. Battles may go on meanwhile."""
    from app import maintenance

    _keep_up(partial(maintenance.backup, path=file))


@cli.command()
def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="What `backup` saved.")]) -> None:
    """Bring a backup into an empty store. A damaged file or a store in use changes nothing."""
    from app import maintenance

    _keep_up(partial(maintenance.restore, path=file))


@cli.command()
def adopt() -> None:
    """Move the store, with all its battles, to the bot of FOGARENA_TOKEN. Stop the old bot first."""
    with orderly_exit(if_stopped=1):
        settings = Settings.load()
        start_logging(settings.secrets)
        from app.adopt import adopt

        asyncio.run(adopt(settings))


@cli.command()
def jobs(
    names: Annotated[list[str] | None, typer.Argument(metavar="[JOB]...", help="Only these.")] = None,
    retry: Annotated[bool, typer.Option("--retry", help="Queue them again.")] = False,
) -> None:
    """List the jobs that kept failing and were set aside, each with its last error."""
    from app import maintenance

    _keep_up(partial(maintenance.jobs, retry=retry, names=names or []))


def _keep_up(work: Callable[[StoreSettings], Coroutine[object, object, None]]) -> None:
    with orderly_exit(if_stopped=1):
        settings = StoreSettings.load()
        start_logging(settings.secrets)
        asyncio.run(work(settings))


@cli.command()
def verify(
    record: Annotated[Path, typer.Argument(metavar="RECORD", help="The file that a result offers.")],
    last_hash: Annotated[
        str | None, typer.Option("--hash", metavar="LAST_HASH", help="The last hash that the result showed.")
    ] = None,
    seal: Annotated[
        str | None, typer.Option(metavar="SEED_HASH", help="The seed's hash that the lobby showed.")
    ] = None,
) -> None:
    """Check a battle's record offline: its seed, its log, every die and every outcome.

    Exits with 1 if it was tampered with, and with 2 if it cannot be read.
    """
    from app.verify import verify_file

    raise typer.Exit(verify_file(record, last_hash, seal))


@cli.command()
def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A map as text, CSV or a workbook, or TOML.")],
    rules: Annotated[str | None, typer.Option(metavar="ID", help="One ruleset, instead of any.")] = None,
    sheet: Annotated[
        str, typer.Option(metavar="NAME", help="A workbook's sheet, if not its first map.")
    ] = "",
) -> None:
    """Check your own map or kits as the bot would, and print them as they were read.

    Exits with 1, naming the line and the cause, if the file cannot be used.
    """
    from app.content import check_file

    raise typer.Exit(check_file(file, rules, sheet))


@cli.command()
def simulate(
    rules: Annotated[str | None, typer.Option(metavar="ID", help="The ruleset, if not the Arena.")] = None,
    ground: Annotated[
        str | None, typer.Option("--map", metavar="ID,ID", help="These maps, instead of all that suit.")
    ] = None,
    battles: Annotated[int, typer.Option(help="How many to fight.")] = 1000,
    levels: Annotated[
        str, typer.Option(metavar="A,B", help="Two of easy, normal, hard, random and hider.")
    ] = "normal,normal",
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = 1,
    content: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your own map to fight on, or kits to add.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as one JSON object.")] = False,
    jobs: Annotated[int | None, typer.Option(help="How many processes, instead of one a core.")] = None,
    deaths: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Draw a map of where fighters die.")
    ] = None,
    kits: Annotated[str | None, typer.Option(metavar="SET", help="A shipped set, such as field.")] = None,
    house: Annotated[
        list[str] | None, typer.Option(metavar="RULE=VALUE", help="A house rule, such as goal=hold.")
    ] = None,
    fighters: Annotated[int, typer.Option(help="How many in a battle, each for themselves.")] = 2,
    without: Annotated[
        str | None, typer.Option(metavar="KIT:ITEM", help="Measure what a kit loses without an item.")
    ] = None,
) -> None:
    """Play computer against computer, and report who wins: by kit, level and turn order.

    Progress and decision times go to stderr. Exits with 1 if a battle could not be fought to its end, and
    with 2 if an option is wrong.
    """
    from app.simulation.command import simulate
    from app.simulation.request import Request

    usual = rules, ground, battles, levels, seed, content, as_json, jobs, deaths
    raise typer.Exit(simulate(Request(*usual, kits, house or [], fighters, without)))


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        # Names may be in any alphabet, whatever the locale, and a supervisor reads each line as it comes.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    cli(prog_name="fogarena")
