"""Turns a document into a model, or into every fault that it has, in an author's words."""

import re
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content.document import Document
from game.content.faults import ContentError, KeyPath, did_you_mean, nearest_name, quote
from game.content.fields import Names

M = TypeVar("M", bound=BaseModel)

EXPECTED = {
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "dict_type": "keys with values",
    "finite_number": "a finite number",
    "float_parsing": "a number, with a point for decimals and no commas, spaces or unit",
    "float_type": "a number",
    "greater_than": "more than {gt:,.12g}",
    "greater_than_equal": "at least {ge:,.12g}",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "less_than": "less than {lt:,.12g}",
    "less_than_equal": "at most {le:,.12g}",
    "list_type": "a list",
    "literal_error": "{expected}",
    "model_type": "keys with values",
    "string_too_long": "at most {max_length} characters",
    "string_too_short": "some text",
    "string_type": "text (in quotes, if it has a colon or starts with a bracket)",
    "too_long": "at most {max_length} items",
    "too_short": "at least {min_length} in the list",
    "tuple_type": "a list",
}


def validate(document: Document, model: type[M], names: Names | None = None) -> M:
    try:
        result = model.model_validate(document.data, context=names)
    except ValidationError as error:
        faults = [document.fault(each["loc"], _explain(each, model)) for each in _causes(error.errors(), model)]
        raise ContentError(*document.faults, *faults) from None
    if document.faults:
        raise ContentError(*document.faults)
    return result


def _causes(errors: list[ErrorDetails], model: type[BaseModel]) -> list[ErrorDetails]:
    """A key that is misspelt is not reported as missing too."""
    lacking = {each["loc"][:-1] for each in errors if each["type"] == "missing"}
    unknown = (each["loc"] for each in errors if each["type"] == "extra_forbidden" and each["loc"][:-1] in lacking)
    meant = {(*path[:-1], nearest_name(str(path[-1]), _keys_at(model, path[:-1]))) for path in unknown}
    return [each for each in errors if each["type"] != "missing" or each["loc"] not in meant]


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    kind, given, context = error["type"], error["input"], error.get("ctx", {})
    if kind == "value_error":
        return str(context["error"])
    if kind == "missing":
        return "expected a value, but it is missing"
    if kind == "extra_forbidden":
        key, keys = str(error["loc"][-1]), _keys_at(model, error["loc"][:-1])
        if key[:1].isdigit():
            return "unknown key; write numbers with no commas inside, such as 27000 or 1.5"
        return f"unknown key, expected one of {', '.join(keys)}{did_you_mean(key, keys)}"
    expected = EXPECTED[kind].format(**context) if kind in EXPECTED else error["msg"]
    hint = did_you_mean(str(given), re.findall(r"'(\w+)'", expected)) if kind == "literal_error" else ""
    return f"expected {expected}, not {_describe(given)}{hint}"


def _describe(value: Any) -> str:
    if isinstance(value, dict):
        return "keys with values"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    return "nothing" if value is None else quote(str(value))


def _keys_at(model: type[BaseModel], path: KeyPath) -> list[str]:
    for step in path:
        if step in model.model_fields:
            model = _model_in(model.model_fields[str(step)].annotation) or model
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
