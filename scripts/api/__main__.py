"""Writes the OpenAPI document and the Mini App's types from the models. With --check it only compares."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from scripts.api.document import document
from scripts.api.schemas import Schema, answer_schemas

ROOT = Path(__file__).parents[2]
HEADER = "// The JSON that the server sends. `make api` writes this file from the models.\n\n"
OPTIONS = ("--root-types", "--root-types-no-schema-prefix", "--empty-objects-unknown")


def typescript(openapi: Schema) -> str:
    command = [ROOT / "node_modules/.bin/openapi-typescript", *OPTIONS]
    written = subprocess.check_output(command, input=json.dumps(openapi), encoding="utf-8")
    return HEADER + written[written.index("export ") :].rstrip() + "\n"


def generated_files() -> dict[str, str]:
    whole = document()
    answers = {
        "openapi": whole["openapi"],
        "info": whole["info"],
        "components": {"schemas": answer_schemas()},
    }
    return {
        "docs/openapi.json": json.dumps(whole, indent=1, ensure_ascii=False) + "\n",
        "webapp/static/view.d.ts": typescript(answers),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.api", description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit with 1 if a file is out of date")
    only_checks = parser.parse_args().check
    for name, text in generated_files().items():
        path = ROOT / name
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if only_checks:
            sys.exit(f"{name} is out of date. Run `make api`.")
        path.write_text(text, "utf-8")
        print(f"Wrote {name}")


main()
