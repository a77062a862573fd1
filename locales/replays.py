"""Writes a replay as gzipped JSON, a frame at a time."""

import gzip
from io import BytesIO

from engine.protocol.patches import change_between
from engine.records.pack import Pack
from engine.records.replay import Replay
from locales.speaker import Speaker


def gzipped_replay(pack: Pack, seen_as: str, widest: str, speaker: Speaker, as_patches: bool) -> bytes:
    return gzipped_frames(pack.replay(seen_as, widest), speaker, as_patches)


def gzipped_frames(replay: Replay, speaker: Speaker, as_patches: bool) -> bytes:
    file = BytesIO()
    with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=3, mtime=0) as json:
        head = speaker.encode({"viewpoints": replay.viewpoints, "as": replay.viewpoint})
        json.write(head.removesuffix(b"}") + b',"frames":[')
        earlier = None
        for frame in replay.frames:
            fields = {"n": frame.n, "scene": {}, "log": frame.log, "events": frame.events}
            if as_patches and earlier:
                fields["changes"] = change_between(earlier, frame.scene)
            else:
                fields["scene"] = {name: getattr(frame.scene, name) for name in sorted(frame.changed)}
            json.write((b"," if earlier else b"") + speaker.encode(fields))
            earlier = frame.scene
        json.write(b"]}")
    return file.getvalue()
