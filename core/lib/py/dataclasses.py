"""Classes whose methods follow from the names that they declare."""

import copy
from collections.abc import Callable
from typing import Any

from _drawbook import annotated_names, define, fail, own_member, quick_hash, repr_once  # noqa: F401 (written code calls it)

__section__ = "Python's library"
__all__ = ["FrozenInstanceError", "asdict", "astuple", "dataclass", "field", "fields", "is_dataclass", "replace"]

# The code that this module writes uses these names beside those of the fields.
_dataclass_missing: Any = object()
_dataclass_store = object.__setattr__


class FrozenInstanceError(AttributeError):
    pass


class Field:
    __lacks__ = {"Drawbook never evaluates type hints.": ["type"]}

    def __init__(self, default: Any, default_factory: Any, init: bool = True, repr: bool = True, compare: bool = True) -> None:
        self.default, self.default_factory, self.init, self.repr, self.compare = default, default_factory, init, repr, compare
        self.name = ""


def field(
    *,
    default: Any = _dataclass_missing,
    default_factory: Any = _dataclass_missing,
    init: bool = True,
    repr: bool = True,
    compare: bool = True,
) -> Any:
    """A field's default, or a function that makes one for each object.

    Example:
        from dataclasses import dataclass, field
        @dataclass
        class Urn:
            drawn: list = field(default_factory=list)
        Urn()
    """
    return Field(default, default_factory, init, repr, compare)


def dataclass(cls: type | None = None, /, *, frozen: bool = False, order: bool = False, slots: bool = False) -> Any:
    """Gives a class `__init__`, `__repr__` and `==` from the names that it declares with a type.

    Example:
        from dataclasses import dataclass
        @dataclass
        class Urn:
            red: int
            blue: int = 1
        Urn(3)
    """

    def decorate(cls: type) -> type:
        fields = _read_fields(cls)
        shown, compared = [name for name in fields if fields[name].repr], [name for name in fields if fields[name].compare]
        methods: dict[str, Any] = {"__init__": _initialiser(cls, fields, frozen), **_by_value(shown, compared, order)}
        methods["__match_args__"] = tuple([name for name in fields if fields[name].init])
        setattr(cls, "__shown", None if own_member(cls, "__repr__", None) else shown)  # for `pprint`
        if own_member(cls, "__hash__", None) is None:  # a class that has `__eq__` gets None
            setattr(cls, "__hash__", methods["__hash__"] if frozen else None)
        for name, method in methods.items():
            if own_member(cls, name, _dataclass_missing) is _dataclass_missing:
                setattr(cls, name, method)
        if frozen:
            _freeze(cls, fields)
        return cls

    return decorate if cls is None else decorate(cls)


def _read_fields(cls: type) -> dict[str, Field]:
    declared, fields = annotated_names(cls, "the argument of `dataclass`"), {}
    for ancestor in reversed(cls.__mro__):
        fields.update(own_member(ancestor, "__fields", {}))
    for name in declared:
        given = getattr(cls, name, _dataclass_missing)
        if not isinstance(given, Field):
            given = Field(given, _dataclass_missing)
        elif given.default is _dataclass_missing:
            delattr(cls, name)
        else:
            setattr(cls, name, given.default)
        try:
            quick_hash(given.default)
        except TypeError:
            cause = f"the default of `{name}` can change, and every object would share it"
            fail(ValueError, cause, "Write, say, `field(default_factory=list)`.")
        fields[name], given.name = given, name
    setattr(cls, "__fields", fields)
    return fields


def _initialiser(cls: type, fields: dict[str, Field], frozen: bool) -> Callable[..., None]:
    """Writes `__init__` as a learner would, so that it is as quick."""
    parameters, lines, optional = ["_dataclass_self"], ["pass"], False
    for name, given in fields.items():
        parameter, value = name, name
        if not given.init:
            if given.default_factory is not _dataclass_missing:
                lines.append(f"_dataclass_store(_dataclass_self, '{name}', _dataclass_fields['{name}'].default_factory())")
            continue
        if given.default is not _dataclass_missing:
            parameter = f"{name}=_dataclass_fields['{name}'].default"
        elif given.default_factory is not _dataclass_missing:
            parameter = f"{name}=_dataclass_missing"
            value = f"_dataclass_fields['{name}'].default_factory() if {name} is _dataclass_missing else {name}"
        elif optional:
            fail(TypeError, f"`{name}` has no default, but the field before it has one", "Put the fields with defaults last.")
        optional = parameter != name
        parameters.append(parameter)
        lines.append(f"_dataclass_store(_dataclass_self, '{name}', {value})" if frozen else f"_dataclass_self.{name} = {value}")
    if hasattr(cls, "__post_init__"):
        lines.append("_dataclass_self.__post_init__()")
    source = f"def make(_dataclass_fields):\n def __init__({', '.join(parameters)}): {'; '.join(lines)}\n return __init__"
    return define(source)(fields)


def _by_value(listed: list[str], names: list[str], order: bool) -> dict[str, Callable[..., Any]]:
    """The methods that treat an object as the tuple of its fields."""
    mine, theirs = ("(" + "".join(f"{owner}.{name}, " for name in names) + ")" for owner in ("self", "other"))
    shown = ", ".join(f"{name}={{self.{name}!r}}" for name in listed)
    equal = " and ".join(f"self.{name} == other.{name}" for name in names) or "True"
    methods = {
        "__repr__": define(f"def __repr__(self): return repr_once(self, lambda: f'{{type(self).__name__}}({shown})')"),
        "__hash__": define(f"def __hash__(self): return quick_hash({mine})"),
    }
    signs = {"lt": "<", "le": "<=", "gt": ">", "ge": ">="} if order else {}
    tests = {"eq": f"(self is other or {equal})", **{name: f"{mine} {sign} {theirs}" for name, sign in signs.items()}}
    for name, test in tests.items():
        result = f"{test} if type(self) is type(other) else NotImplemented"
        methods[f"__{name}__"] = define(f"def __{name}__(self, other): return {result}")
    return methods


def _freeze(cls: Any, fields: dict[str, Field]) -> None:
    def check(self: Any, name: str) -> None:
        if name in fields:
            fail(FrozenInstanceError, f"`{name}` is a field of a frozen dataclass, so it can only be read")
        if type(self) is cls:
            fail(FrozenInstanceError, f"this dataclass is frozen, so its objects cannot gain or lose `{name}`")

    def assign(self: Any, name: str, value: Any) -> None:
        check(self, name)
        super(cls, self).__setattr__(name, value)

    def delete(self: Any, name: str) -> None:
        check(self, name)
        super(cls, self).__delattr__(name)

    if own_member(cls, "__setattr__", None) or own_member(cls, "__delattr__", None):
        fail(TypeError, "a frozen dataclass cannot have its own `__setattr__` or `__delattr__`")
    cls.__setattr__, cls.__delattr__ = assign, delete


def is_dataclass(obj: Any) -> bool:
    return hasattr(obj if isinstance(obj, type) else type(obj), "__fields")


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    if not is_dataclass(class_or_instance):
        fail(TypeError, "this needs a dataclass, or an object of one")
    return tuple(getattr(class_or_instance, "__fields").values())  # noqa: B009


def replace(obj: Any, /, **changes: Any) -> Any:
    return type(obj)(**{**{given.name: getattr(obj, given.name) for given in fields(obj) if given.init}, **changes})


def _unpacked(value: Any, pack: Callable[[Any], Any]) -> Any:
    if is_dataclass(value) and not isinstance(value, type):
        return pack([(given.name, _unpacked(getattr(value, given.name), pack)) for given in fields(value)])
    if isinstance(value, (list, tuple)):
        return getattr(type(value), "_make", type(value))([_unpacked(item, pack) for item in value])
    if type(value) is dict:
        return {_unpacked(key, pack): _unpacked(item, pack) for key, item in value.items()}
    return copy.deepcopy(value)


def asdict(obj: Any) -> dict[str, Any]:
    fields(obj)
    return _unpacked(obj, dict)


def astuple(obj: Any) -> tuple[Any, ...]:
    fields(obj)
    return _unpacked(obj, lambda pairs: tuple([item for _, item in pairs]))
