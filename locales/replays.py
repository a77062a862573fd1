"""Writes a replay as gzipped JSON, a frame at a time."""

import gzip
from io import BytesIO

from engine.records.pack import Pack
from locales.speaker import Speaker


def gzipped_replay(pack: Pack, seen_as: str, speaker: Speaker) -> bytes:
    replay, file = pack.replay(seen_as), BytesIO()
    with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=3, mtime=0) as json:
        head = speaker.encode({"viewpoints": replay.viewpoints, "as": replay.viewpoint})
        json.write(head.removesuffix(b"}") + b',"frames":[')
        for place, frame in enumerate(replay.frames):
            scene = {name: getattr(frame.scene, name) for name in sorted(frame.changed)}
            fields = {"n": frame.n, "scene": scene, "log": frame.log, "events": frame.events}
            json.write((b"," if place else b"") + speaker.encode(fields))
        json.write(b"]}")
    return file.getvalue()
