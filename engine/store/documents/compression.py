"""How documents and log entries are compressed."""

import zlib

import zstandard

SHORTEST_COMPRESSED = 512
LONGEST_COMPRESSED_HARD = 64 * 1024

# An entry is too short to repeat itself, so it draws on these. A change to them makes old logs unreadable.
_COMMON_WORDS = (
    b'"override":{"by":,"what":{"key":"gm-,"before":,"after":,"reason":"alters":true},"asides":[{"fixed":'
    b'"notes":[{"audience":[-2],"line":{"text":{"key":"gm-order","overseen":true,"clocks":{"0":{"run":"left":'
    b'"sums":[{"label":{"key":"terms":[{"label":"total":"wins":true,"sides":"mark":"items":[{"separator":'
    b'"dice":[{"value":},{"value":"tone":"good""tone":"bad""tone":"alert"},"amount":"count":"target":"u2",'
    b'"cue":{"kind":"shot""cue":{"kind":"spot","unit":"u2","cell":{"cell":["enemy":{"seat":0},"dice":[[6,'
    b'"action":"move","args":{"path":[[]]},"cue":{"kind":"move","unit":"u1","origin":[],"cells":[[]]}},'
    b'{"audience":[-1,0,1],"line":{"text":{"key":"-journal","args":{"turn":,"text":{"key":"-log-'
    b'","args":{"name":{"seat":1}}}}},"tone":"journal"}}],"hash":"'
    b'{"n":,"at_ms":1,"seat":0,"action":"end_turn","events":[{"audience":[0],"line":{"text":{"key":"'
)
_quick_compressor = zstandard.ZstdCompressor(level=1)

DAMAGED = (zlib.error, zstandard.ZstdError)


def compressed_document(body: bytes, cold: bool) -> bytes:
    """Call it on the event loop only."""
    if len(body) < SHORTEST_COMPRESSED:
        return body
    return (
        zlib.compress(body, 9)
        if cold and len(body) < LONGEST_COMPRESSED_HARD
        else _quick_compressor.compress(body)
    )


def compressed_entry(entry: bytes) -> bytes:
    # The usual window and memory take longer to set up than an entry takes to compress.
    compressor = zlib.compressobj(wbits=12, memLevel=4, zdict=_COMMON_WORDS)
    return compressor.compress(entry) + compressor.flush()


def decompressed(stored: bytes) -> bytes:
    """Of a document or an entry. Raises one of DAMAGED."""
    if stored.startswith(b"{"):
        return stored
    if stored.startswith(zstandard.FRAME_HEADER):
        return zstandard.decompress(stored)
    opener = zlib.decompressobj(zdict=_COMMON_WORDS)
    body = opener.decompress(stored)
    if not opener.eof:
        raise zlib.error("the end is missing")
    return body
