"""Who may reach the demo page, and what it makes of bad requests."""

import pytest
from aiohttp.test_utils import TestClient, TestServer


@pytest.fixture
async def client(telegram):
    async with TestClient(TestServer(telegram.app())) as client:
        yield client


@pytest.mark.parametrize(
    "headers", [{"Host": "example.org"}, {"Origin": "https://example.org"}, {"Origin": "null"}]
)
@pytest.mark.parametrize("route", ["GET /", "GET /api/state", "GET /api/socket", "POST /api/act"])
async def test_another_site_is_refused(client, telegram, route, headers):
    response = await client.request(*route.split(), headers=headers)

    assert response.status == 403
    assert telegram.world.users == {}


@pytest.mark.parametrize(
    ("path", "accepted", "language"),
    [("/", "ru-RU,ru;q=0.9,en;q=0.8", "ru"), ("/", "de", "en"), ("/?lang=en", "ru", "en")],
)
async def test_the_page_speaks_the_browsers_language_unless_told_otherwise(client, path, accepted, language):
    response = await client.get(path, headers={"Accept-Language": accepted})

    assert f'<html lang="{language}">' in await response.text()


async def test_under_a_prefix_the_page_gains_its_slash(server):
    async with TestClient(server) as client:
        response = await client.get("/demo?lang=ru")

    assert (response.status, response.url.path_qs) == (200, "/demo/?lang=ru")


async def test_a_bad_act_is_refused_with_a_reason(client, telegram, anna, group):
    boris = telegram.add_user("Boris")
    acts = [
        {"act": "dance"},
        {"act": "add_person", "name": " ", "language": "en"},
        {"act": "launch", "user": 5},
        {"act": "say", "user": anna.id, "chat": boris.id, "text": "Hi"},
        {"act": "tap", "user": anna.id, "chat": group.id, "message": 5, "data": "go"},
    ]

    assert [(await client.post("/api/act", json=act)).status for act in acts] == [400, 400, 422, 422, 422]
    assert (await client.post("/api/act", data=b"{")).status == 400
