"""Talking to Redis: the client, key names, pipelining and replicas."""
