"""JSON, JSON Lines, JSON kept in a script (`const questions = [...]`), and YAML."""

import re
from itertools import pairwise
from typing import Any

import pyjson5
import yaml

from decks.reading import limits
from decks.reading.report import Refusal, Report
from decks.reading.shapes import Shape, Tree

_COMMENTS = r"(?:\s|//[^\n]*+|/\*.*?\*/)*+"
_DATA = rf"(?=(?:\[{_COMMENTS})*+(?:\{{|(?<=[\[\s])[\"'])|\[\s*\]\s*$)(?=[\[{{])"
_BARE = re.compile(_COMMENTS + _DATA, re.S)
_DECLARED = re.compile(
    r"^[ \t]*+(?:(?:(?:export )?(?:var|let|const) [\w$]++(?: ?:[^=\n]{1,200})?|[\w.$]++) ?=|export default)"
    rf"\s*+{_DATA}",
    re.S | re.M,
)
_WHOLE_LINE = re.compile(r"\s*+([\[{])[^\n]*[\]}],?[ \t]*\n\s*+\1")
_RECORD = re.compile(r"^(?![ \t]*//).*\S", re.M)
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_NEXT_OBJECT = re.compile(r"\n\}\s*\n(?=\{)")
_PYTHON_WORD = re.compile(r"(?<=[\"']: )(?:True|False|None)(?=\s*[,}])")
_LINE_COMMENT = re.compile(r"//(?<![:\w/]//)")
_YAML = re.compile(r"^ *- +[\w\"'][^\n:]*:(?: .*)?\n +(?:- |[\w ]+:)|^\w[^\n]*:\n +(?:- )?\w[^\n]*:", re.M)
_DEEP = f"the data is nested too deeply: the limit is {limits.DEPTH} levels"


def is_json(head: str) -> bool:
    return bool(_BARE.match(head) or _DECLARED.search(head))


def read_json(text: str, report: Report, label: str) -> Tree:
    """Of several values in one file, a broken one is reported and the rest are read."""
    bare = _BARE.match(text[:10_000])
    script, body = not bare, text[bare.end() if bare else 0 :]
    first = _STRING.sub("", body.partition("\n")[0])
    if script:
        starts = [match.end() for match in _DECLARED.finditer(text)]
    elif _WHOLE_LINE.match(body) and sum(map(first.count, "[{")) <= sum(map(first.count, "]}")):
        starts = [match.start() for match in _RECORD.finditer(text)]
    else:
        starts = [0, *(match.end() for match in _NEXT_OBJECT.finditer(text) if first.startswith("{"))]
    values, faults, line = {}, [], 1 + text.count("\n", 0, starts[0])
    for start, end in pairwise([*starts, len(text)]):
        try:
            values[line] = parse_json(text[start:end].rstrip().rstrip(",;"), script)
        except pyjson5.Json5NestingTooDeep:
            raise Refusal(_DEEP) from None
        except pyjson5.Json5DecoderException as error:
            near = re.search(r"near (\d+)", error.message or "")
            at = line + text.count("\n", start, start + int(near[1]) - 1 if near else start)
            faults.append((f"{label}line {at}", "this is not valid JSON"))
        line += text.count("\n", start, end)
    if not values:
        raise Refusal(faults[0][1], faults[0][0])
    for where, cause in faults:
        report.lose(where, f"{cause}; left out")
    if len(starts) == 1:
        return Tree(values.popitem()[1], lambda number: f"{label}item {number}")
    lines = list(values)
    return Tree(list(values.values()), lambda number: f"{label}line {lines[number - 1]}")


def parse_json(text: str, more_follows: bool = False) -> Any:
    """JSON5, as scripts have it. Also Python's constants, and a line break typed inside a string."""
    if "True" in text or "False" in text or "None" in text:
        text = _PYTHON_WORD.sub(lambda word: word[0].lower().replace("none", "null"), text)
    if "//" not in text or not _LINE_COMMENT.search(text):
        text = text.replace("\n", " ")
    return pyjson5.decode(text, maxdepth=limits.DEPTH, some=more_follows)


def read_yaml(text: str, named: bool, label: str) -> list[Shape]:
    """Nothing, for text that is not `named` as YAML and does not parse as such."""
    if not (named or _YAML.search(text, 0, 10_000)):
        return []
    try:
        _check_growth(text)
        documents = list(yaml.load_all(text, yaml.CBaseLoader))  # all is text: No stays No, and 007 too
    except yaml.YAMLError as error:
        if not named:
            return []
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        raise Refusal(
            f"this is not valid YAML ({problem})", f"line {mark.line + 1}" if mark else ""
        ) from error
    value = _without_nulls(documents[0] if len(documents) == 1 else documents)
    return [Tree(value, lambda number: f"{label}item {number}")]


def _check_growth(text: str) -> None:
    """A few aliases of aliases can stand for millions of values, and deep nesting overflows the loader."""
    size = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size))
            sizes[event.anchor] = limits.YAML_VALUES  # an alias inside itself never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = size - before
        size += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > limits.DEPTH:
            raise Refusal(_DEEP)
        if size > limits.YAML_VALUES:
            raise Refusal(f"with its aliases, it holds more than the limit of {limits.YAML_VALUES:,} values")


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        merged = value["<<"] | value if isinstance(value.get("<<"), dict) else value
        return {k: _without_nulls(v) for k, v in merged.items() if v not in ("", "~", "null") and k != "<<"}
    return list(map(_without_nulls, value)) if isinstance(value, list) else value
