"""The base of the models that are made by the hundred for each action."""

from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field

if TYPE_CHECKING:
    from pydantic._internal._model_construction import ModelMetaclass as _Kind
else:

    class _Kind(type(BaseModel)):
        """Spares `isinstance`, and so every union and `match`, the slow search for virtual subclasses."""

        __instancecheck__ = type.__instancecheck__


class Model(BaseModel, metaclass=_Kind):
    """Makes a default of `[]` or `{}` afresh. pydantic deep-copies it, which costs more than all the rest."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        for name in cls.__annotations__:
            if (default := vars(cls).get(name)) in ([], {}):
                setattr(cls, name, Field(default_factory=type(default)))
