"""Typed records: named scalars that Python and kernels both read and write in place."""

import typing
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, cast, dataclass_transform

import numpy as np

Int8 = Annotated[int, "i1"]
Int16 = Annotated[int, "i2"]
Int32 = Annotated[int, "i4"]
UInt16 = Annotated[int, "u2"]
UInt32 = Annotated[int, "u4"]


_SCALAR_DTYPES = {int: "i8", float: "f8", bool: "?"}


class RecordArray[Row]:
    """The annotation for a one-dimensional array of one Record class. The value is a numpy array."""

    if TYPE_CHECKING:

        @typing.overload
        def __getitem__(self, index: int) -> Row: ...
        @typing.overload
        def __getitem__(self, index: str) -> np.ndarray: ...
        @typing.overload
        def __getitem__(self, index: slice | np.ndarray) -> Self: ...
        def __getitem__(self, index: Any) -> Any: ...
        def __setitem__(self, index: Any, value: Any) -> None: ...
        def __len__(self) -> int: ...
        def __iter__(self) -> Iterator[Row]: ...
        def __array__(self) -> np.ndarray: ...
        def copy(self) -> Self: ...


@dataclass_transform(kw_only_default=True)
class Record:
    """Base of a class that declares the fields of a numpy record, so that mypy checks their use.

    A field is an `int` or `float` (64 bits), a `bool`, one of the narrower integers above, or
    `Annotated[np.ndarray, (dtype, shape)]`. Calling the class returns a numpy record, not an instance of
    the class, so it can have no methods.
    """

    dtype: ClassVar[np.dtype]

    def __init_subclass__(cls) -> None:
        annotations = typing.get_type_hints(cls, include_extras=True)
        del annotations["dtype"]
        fields = [
            (name, _SCALAR_DTYPES.get(hint) or hint.__metadata__[0]) for name, hint in annotations.items()
        ]
        cls.dtype = np.dtype((np.record, np.dtype(fields, align=True)))

    def __new__(cls, **values: Any) -> Self:
        record = cast(Any, cls.create_array(1))[0]
        for name in cast(tuple[str, ...], cls.dtype.names):
            if name not in values and not hasattr(cls, name):
                raise TypeError(f"{cls.__name__}() requires the field '{name}'")
            record[name] = values.pop(name) if name in values else getattr(cls, name)
        if values:
            raise TypeError(f"{cls.__name__}() has no fields {list(values)}")
        return record

    @classmethod
    def create_array(cls, length: int) -> RecordArray[Self]:
        """Return `length` records whose fields are all zero, whatever their defaults."""
        return cast(RecordArray[Self], np.zeros(length, cls.dtype))
