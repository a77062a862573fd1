import socket
from contextlib import ExitStack, closing

from app import event_loop


def test_a_crowd_of_ready_sockets_is_served_a_few_to_a_turn_and_none_is_lost(monkeypatch):
    monkeypatch.setattr(event_loop, "SOCKETS_A_TURN", 4)
    served, by_turn = [], []
    with ExitStack() as stack:
        loop = stack.enter_context(closing(event_loop.new_event_loop()))
        for _ in range(10):
            near, far = map(stack.enter_context, socket.socketpair())
            far.send(b"x")
            loop.add_reader(near, lambda near=near: served.append(near.recv(1)))
        for _ in range(3):
            loop.stop()
            loop.run_forever()
            by_turn.append(len(served))

    assert by_turn == [4, 8, 10]
