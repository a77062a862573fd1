"""The base of the models that are made by the hundred for each action."""

from typing import Any

from pydantic import BaseModel, Field


class Model(BaseModel):
    """Makes a default of `[]` or `{}` afresh. pydantic deep-copies it, which costs more than all the rest."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        for name in cls.__annotations__:
            if (default := vars(cls).get(name)) in ([], {}):
                setattr(cls, name, Field(default_factory=type(default)))
