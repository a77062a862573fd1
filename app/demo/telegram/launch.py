"""Signs the data that Telegram hands to a Mini App when it opens."""

import hashlib
import hmac
import json
from urllib.parse import quote, urlencode

from app.demo.telegram import wire
from app.demo.telegram.models import User


def sign_init_data(token: str, user: User, auth_date: int, start_param: str | None) -> str:
    who = wire.present(
        id=user.id,
        first_name=user.first_name,
        last_name=user.last_name,
        username=user.username,
        language_code=user.language_code,
    )
    fields = wire.present(
        user=json.dumps(who, ensure_ascii=False, separators=(",", ":")),
        auth_date=auth_date,
        start_param=start_param,
    )
    checked = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    secret = hmac.digest(b"WebAppData", token.encode(), hashlib.sha256)
    signature = hmac.digest(secret, checked.encode(), hashlib.sha256).hex()
    return urlencode({**fields, "hash": signature}, quote_via=quote)
