"""Puts the routes and the schemas together as an OpenAPI document."""

import re

from scripts.api import answers
from scripts.api.routes import API, CLIENT_FRAMES, FILES, ROUTES, SOCKET, Route
from scripts.api.schemas import Schema, answer_schemas, pydantic_schemas, reference

INFO = {
    "title": "Fog Arena",
    "version": "1",
    "description": "Every text in an answer is in the caller's language. Later releases may add fields.",
}
SIGN_IN = {
    "type": "apiKey",
    "in": "header",
    "name": "Authorization",
    "description": "`tma`, a space, and Telegram's launch data",
}


def document() -> Schema:
    paths: dict[str, Schema] = {}
    for route in ROUTES:
        paths.setdefault(route.path, {})["post" if route.body else "get"] = _operation(route)
    paths[SOCKET] = {"get": _socket()}
    sent, taken = answer_schemas(), pydantic_schemas()
    assert not sent.keys() & taken.keys(), f"Two models have the same name: {sent.keys() & taken.keys()}"
    frames = {
        "ClientFrame": {"oneOf": [*map(reference, CLIENT_FRAMES)]},
        "ServerFrame": {"oneOf": [*map(reference, answers.SERVER_FRAMES)]},
    }
    return {
        "openapi": "3.1.0",
        "info": INFO,
        "security": [{"launchData": []}],
        "paths": paths,
        "components": {"securitySchemes": {"launchData": SIGN_IN}, "schemas": sent | taken | frames},
    }


def _operation(route: Route) -> Schema:
    operation: Schema = {"operationId": route.name, "summary": route.summary}
    if not route.path.startswith(API) or route.path.startswith(FILES):
        operation["security"] = []
    if parameters := _parameters(route):
        operation["parameters"] = parameters
    if route.body:
        operation["requestBody"] = {"required": True, "content": _json(route.body)}
    if isinstance(route.answer, str):
        return operation | {"responses": {"200": {"description": "The file", "content": {route.answer: {}}}}}
    responses = {
        "200": {"description": "The answer", "content": _json(route.answer)},
        "default": {"description": "An error", "content": _json(answers.Failure)},
    }
    return operation | {"responses": responses}


def _parameters(route: Route) -> list[Schema]:
    in_path = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string"}}
        for name in re.findall(r"\{(\w+)\}", route.path)
    ]
    in_query = [
        {
            "name": query.name,
            "in": "query",
            "description": query.description,
            "required": query.required,
            "schema": {"type": query.kind},
        }
        for query in route.query
    ]
    return in_path + in_query


def _socket() -> Schema:
    return {
        "operationId": "openSocket",
        "summary": "A WebSocket that follows one battle or tournament",
        "description": "The client sends ClientFrames, the first of which signs in, and gets ServerFrames.",
        "security": [],
        "responses": {"101": {"description": "The socket is open"}},
    }


def _json(model: type) -> Schema:
    return {"application/json": {"schema": reference(model)}}
