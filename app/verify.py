"""`fogarena verify`: checks a record offline, and says what it found."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from engine.battle.log import Override
from engine.protocol.codec import from_plain
from engine.records import record_file
from engine.records.record import Plain, Record, Tampered
from engine.records.verify import Findings, verify
from engine.rulesets import RULESETS
from locales.speaker import Speaker

SOUND, TAMPERED, UNREADABLE = 0, 1, 2
MOST_BYTES = 128 * 1024 * 1024


def verify_file(path: Path, last_hash: str | None, seal: str | None) -> int:
    """Gives the exit status."""
    last_hash, seal = (
        None if typed is None else "".join(typed.split()).lower() for typed in (last_hash, seal)
    )
    for option, value in (("--hash", last_hash), ("--seal", seal)):
        if value is not None and not re.fullmatch(r"[0-9a-f]{64}", value):
            return _complain(f"{option} takes 64 hexadecimal digits: copy the whole hash from the chat.")
    try:
        record = _read(path)
        findings = verify(record, RULESETS, last_hash, seal)
    except record_file.Unreadable as error:
        return _complain(f"{path} {error}.")
    except Tampered as error:
        print(_printable(f"TAMPERED: {error}."))
        return TAMPERED
    for line in _report(record, findings, last_hash is not None, seal is not None):
        print(_printable(line))
    return SOUND


def _read(path: Path) -> Record:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise record_file.Unreadable(f"cannot be read: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise record_file.Unreadable("is too large to be a battle's record")
    return record_file.read(data)


def _report(record: Record, findings: Findings, has_hash: bool, has_seal: bool) -> Iterator[str]:
    rules = f"{record.ruleset} version {record.rules_version}"
    yield f"Battle {record.id}, {rules}, players {', '.join(map(str, record.players))}"
    if record.overseers:
        yield f"Seen without fog by: {', '.join(f'person {number}' for number in record.overseers)}"
    yield f"ok   seed: it matches the seal {record.commitment}"
    yield f"ok   chain: {len(record.entries)} entries, ending in {record.last_hash}"
    setter = "in advance, for this is a lesson" if findings.lesson else "by the GM"
    yield f"ok   dice: {findings.drawn} from the seed, {findings.fixed} set {setter}"
    if findings.by_rules:
        winners = ", ".join(_seat_name(record, seat) for seat in record.winners) or "nobody"
        yield f"ok   rules: they give every outcome; won by {winners}"
        if findings.own_content:
            yield "     Its kits, map or numbers are not this version's. Entry 0 holds them."
    else:
        rules += " with the content that it was played with"
        yield f"NOT CHECKED: the outcomes, the winners and that the log is whole, for want of {rules}"
    if not (has_hash or has_seal):
        yield "NOT CHECKED: that the chat showed this seal; compare it, or give --seal"
    if not has_hash:
        yield "NOT CHECKED: that the chat showed this last hash; compare it, or give --hash"
    overrides = [entry for entry in record.entries if entry.get("override")]
    yield f"Overrides by a GM: {len(overrides) or 'none'}"
    for entry in overrides:
        yield from _override(record, entry)
    yield "Verified." if findings.by_rules and has_hash else "Verified, but for what is marked NOT CHECKED."


def _override(record: Record, entry: Plain) -> Iterator[str]:
    """The command, which is what was checked, and then the audit's own words for it."""
    args = json.dumps(entry.get("args", {}), ensure_ascii=False, sort_keys=True)
    yield f"  entry {entry['n']}: {entry['action']} {args}"
    # Another version's audit may use words that this one lacks.
    with suppress(LookupError, ValueError):
        override = from_plain(entry["override"], Override)
        names = [_seat_name(record, seat) for seat in range(len(record.players))]
        speaker = Speaker("en", names, record.alphabet, {override.by: str(override.by)})
        yield f"    {speaker(override.summary())}"


def _seat_name(record: Record, seat: int) -> str:
    return f"player {record.players[seat]}" if seat < len(record.players) else f"the GM's fighter {seat + 1}"


def _complain(text: str) -> int:
    print(_printable(text), file=sys.stderr)
    return UNREADABLE


def _printable(text: str) -> str:
    """A record is a stranger's file, and must not be able to draw on the terminal."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
    encoding = sys.stdout.encoding or "ascii"
    return shown.encode(encoding, errors="backslashreplace").decode(encoding)
