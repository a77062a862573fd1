"""Reads a socket's frames as a client that asked for patches does."""


def patched(old, change):
    """As docs/api.md describes it."""
    if isinstance(change, list):
        return change[0] if len(change) == 1 else old[change[0] :] + change[1]
    if isinstance(old, list):
        return [patched(item, change[str(n)]) if str(n) in change else item for n, item in enumerate(old)]
    return old | {name: patched(old[name], inner) for name, inner in change.items()}


def latest_view(socket):
    view = None
    for frame in socket.frames:
        if frame["type"] == "view":
            view = frame["view"]
        elif frame["type"] == "patch":
            assert frame["base"] == view["seq"]
            view = patched(view, frame["changes"])
    return view
