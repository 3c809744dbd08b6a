"""What Go's YAML library, and so Kubernetes, makes of an unquoted scalar."""

import math
import re

from autoscaler_priority.manifests.yamltree.nodes import Scalar, YamlError

Value = str | int | float | bool | None

_WORDS: dict[str, Value] = {
    spelling: value
    for value, words in (
        (True, ["y", "yes", "on", "true"]),
        (False, ["n", "no", "off", "false"]),
        (None, ["", "~", "null"]),
    )
    for word in words
    for spelling in (word, word.capitalize(), word.upper())
}
_WORDS |= {f"{sign}.{word}": float(f"{sign}inf") for sign in ("", "+", "-") for word in ("inf", "Inf", "INF")}
_WORDS |= dict.fromkeys([".nan", ".NaN", ".NAN"], math.nan)

_INTEGER = re.compile(r"([-+]?)(0[xX][0-9a-fA-F]+|0[bB][01]+|0[oO][0-7]+|(0[0-7]*)|[1-9][0-9]{0,19})")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_TYPE_TAGS: dict[str, tuple[type, ...]] = {
    "tag:yaml.org,2002:null": (type(None),),
    "tag:yaml.org,2002:bool": (bool,),
    "tag:yaml.org,2002:int": (int,),
    "tag:yaml.org,2002:float": (int, float),
}


def resolve(scalar: Scalar) -> Value:
    """Raises YamlError if the scalar is not what its tag says."""
    if scalar.tag not in _TYPE_TAGS:
        return scalar.text if scalar.tag or scalar.style else resolve_plain(scalar.text)
    if type(value := resolve_plain(scalar.text)) not in _TYPE_TAGS[scalar.tag]:
        raise YamlError("the value does not fit its !! tag", scalar.line)
    return value


def resolve_plain(text: str) -> Value:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] not in "+-.0123456789":
        return text
    digits = text if text[0] == "." else text.replace("_", "")
    if match := _INTEGER.fullmatch(digits):
        sign, body, octal = match.groups()
        number = int(sign + body, 8 if octal else 0)
        if -(2**63) <= number < (2**63 if sign else 2**64):
            return number
    if _FLOAT.fullmatch(digits) and math.isfinite(float(digits)):
        return float(digits)
    return text


def surprising(scalar: Scalar) -> bool:
    """Whether YAML 1.2, and most people, would read the scalar otherwise than Kubernetes does."""
    value = resolve(scalar)
    if isinstance(value, bool):
        return scalar.text.lower() not in ("true", "false")
    if isinstance(value, int | float):
        octal = re.fullmatch(r"[-+]?0[0-7]+", scalar.text) and abs(value) > 7
        return bool(octal or (re.search("[_bB]", scalar.text) and "x" not in scalar.text.lower()))
    return False
