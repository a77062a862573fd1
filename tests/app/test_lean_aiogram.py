"""The whole suite runs on aiogram as the server imports it. These show that nothing else is out of reach."""

import subprocess
import sys

SCRIPT = """
from app.lean_aiogram import import_aiogram
import_aiogram()
from aiogram import methods, types
from pydantic import BaseModel

def models(package):
    return [kind for kind in vars(package).values() if isinstance(kind, type) and issubclass(kind, BaseModel)]

assert sum(kind.__pydantic_complete__ for kind in models(types)) < 20
assert methods.EditMessageText.__pydantic_complete__
for kind in (*models(methods), *models(types)):
    kind.model_rebuild(_parent_namespace_depth=0)
    assert kind.__pydantic_complete__, kind
"""


def test_few_types_are_built_at_first_and_every_type_and_method_can_be_later():
    subprocess.run([sys.executable, "-c", SCRIPT], check=True)
