"""Changes a YAML or JSON text at the parser's positions, so that every other character stays as it is.

It does not know every corner of YAML. Callers read the result back.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from autoscaler_priority.manifests.yamltree.documents import Path
from autoscaler_priority.manifests.yamltree.layout import Layout, flow, scalar

_BREAK = re.compile(r"\r\n?|\n")
_COMMA = re.compile(r"(?:\s|#[^\r\n]*)*+,")
# In JSON strings, what libyaml would refuse or take for a line break.
_FOREIGN = re.compile(r"\\.|[^\t\n\r -~]")


@dataclass(frozen=True)
class Change:
    """Turns the data at `position` of the text's document `number` from `old` into `new`."""

    number: int
    position: Path
    old: Any
    new: Any


@dataclass(kw_only=True)
class _Span:
    kind: Literal["scalar", "sequence", "mapping"]
    start: int
    end: int
    text: str = ""
    is_flow: bool = False
    # Of a block: where its keys or dashes stand.
    column: int = 0
    # Of a mapping: keys and values in turn.
    items: list["_Span"] = field(default_factory=list)
    # Of an alias.
    target: "_Span | None" = None

    @property
    def pairs(self) -> list[tuple["_Span", "_Span"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True)) if self.kind == "mapping" else []

    def holders(self, name: str) -> Iterator[tuple["_Span", int]]:
        """The mappings that give this one the key, itself first and then through `<<`, with the key's index."""
        yield from ((self, 2 * index) for index, (key, _) in enumerate(self.pairs) if key.text == name)
        for merged in (value.target or value for key, value in self.pairs if key.text == "<<"):
            for source in merged.items if merged.kind == "sequence" else [merged]:
                yield from (source.target or source).holders(name)

    def child(self, step: str | int) -> "_Span":
        own = self.target or self
        if isinstance(step, int):
            return own.items[step]
        for holder, index in own.holders(step):
            return holder.items[index + 1]
        raise KeyError(step)


def edit(text: str, changes: Sequence[Change], *, is_json: bool) -> str:
    """Mappings may gain keys or lose one, lists may grow, and values may change. Raises ValueError."""
    newline = match[0] if (match := _BREAK.search(text)) else "\n"
    ending = "" if text.endswith(("\n", "\r")) else newline
    text += ending
    try:
        # One after the other, since both may need the same comma.
        for step in (_Editor.shrink, _Editor.grow):
            editor = _Editor(text, newline, is_json)
            for change in changes:
                span = editor.roots[change.number]
                for key in change.position:
                    span = span.child(key)
                step(editor, span, change.old, change.new)
            text = editor.result()
    except (yaml.YAMLError, LookupError) as fault:
        raise ValueError("the text cannot be edited") from fault
    return text.removesuffix(ending)


class _Editor:
    def __init__(self, text: str, newline: str, is_json: bool) -> None:
        self._text, self._newline, self._is_json = text, newline, is_json
        # A part that several aliases lead to is edited once.
        self._splices: dict[tuple[int, int, str], None] = {}
        self._anchors: dict[str, _Span] = {}
        source = _FOREIGN.sub(lambda match: "x" * len(match[0]), text).replace("\t", " ") if is_json else text
        self._events: Iterator[Any] = yaml.parse(source, Loader=yaml.CBaseLoader)
        self._indents: Counter[int] = Counter()
        self._dashes: Counter[int] = Counter()
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        self.roots = [self._span(next(self._events)) for _ in starts]
        self._layout = Layout(
            indent=max(self._indents, key=self._indents.__getitem__, default=2),
            dash=max(self._dashes, key=self._dashes.__getitem__, default=0),
        )

    def result(self) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(self._splices, key=lambda splice: splice[0]):
            pieces += [self._text[done:start], text.replace("\n", self._newline)]
            done = max(done, end)
        return "".join([*pieces, self._text[done:]])

    def shrink(self, span: _Span, old: Any, new: Any) -> None:
        """Remove the keys that `new` no longer has."""
        for step in _changed(old, new):
            self.shrink(span.child(step), old[step], new[step])
        if isinstance(old, dict) and isinstance(new, dict):
            for name in old.keys() - new.keys():
                for holder, index in (span.target or span).holders(name):
                    (self._cut_from_flow if holder.is_flow else self._cut_from_block)(holder, index)

    def grow(self, span: _Span, old: Any, new: Any) -> None:
        """Add the keys and items that only `new` has, and replace the values that differ."""
        span = span.target or span
        added: Any = new[len(old) :] if isinstance(new, list) else {key: new[key] for key in new if key not in old}
        for step in _changed(old, new):
            value = span.child(step)
            if (value.target or value).items and type(old[step]) is type(new[step]):
                self.grow(value, old[step], new[step])
            elif isinstance(step, str) and not any(value is item for item in span.items):
                # It came through `<<`, where others may share it.
                added[step] = new[step]
            else:
                self._replace(span, value, new[step])
        if added:
            (self._add_to_flow if span.is_flow else self._add_to_block)(span, added)

    def _span(self, event: Any) -> _Span:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            target = self._anchors[str(event.anchor)]
            return _Span(kind="scalar", start=start, end=end, text=target.text, target=target)
        if isinstance(event, yaml.ScalarEvent):
            span = _Span(kind="scalar", start=start, end=end, text=event.value)
        else:
            is_list = isinstance(event, yaml.SequenceStartEvent)
            span = _Span(kind="sequence" if is_list else "mapping", start=start, end=end, is_flow=event.flow_style)
            # A list that is not indented starts after its dash, and any other block before its first character.
            span.column = event.end_mark.column - (is_list and self._text[end - 1 : end] == "-")
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                span.items.append(self._span(inner))
            span.end = inner.end_mark.index if span.is_flow and inner.end_mark else span.items[-1].end
            for _, value in span.pairs:
                if value.items and not value.is_flow:
                    (self._dashes if value.kind == "sequence" else self._indents)[value.column - span.column] += 1
        if event.anchor:
            self._anchors[event.anchor] = span
        return span

    def _cut_from_block(self, span: _Span, index: int) -> None:
        start, end = span.items[index].start, span.items[index + 1].end
        if len(span.items) == 2:
            self._splice(start, end, "{}")
        elif index == 0 and self._before(start).strip() and not self._text[end : span.items[2].start].strip():
            # The next key moves up to the dash.
            self._splice(start, span.items[2].start)
        else:
            self._cut(start, end)

    def _cut_from_flow(self, span: _Span, index: int) -> None:
        start, end = span.items[index].start, span.items[index + 1].end
        if comma := _COMMA.match(self._text, end):
            self._cut(start, comma.end())
        elif index and (comma := _COMMA.match(self._text, span.items[index - 1].end)):
            if self._text[comma.end() : start].strip():
                self._splice(comma.end() - 1, comma.end())
                self._cut(start, end)
            else:
                self._splice(comma.end() - 1, end)
        else:
            self._cut(start, end)

    def _cut(self, start: int, end: int) -> None:
        """Remove a stretch with the blanks after it, or its whole line if nothing else is there."""
        before, after = self._before(start), self._text[end : self._next_line(end)]
        if after.strip():
            self._splice(start, end + len(after) - len(after.lstrip()))
        elif before.strip():
            self._splice(start - len(before) + len(before.rstrip()), end)
        else:
            self._splice(start - len(before), end + len(after))

    def _replace(self, parent: _Span, span: _Span, value: Any) -> None:
        gap = " " if span.start == span.end else ""
        if not isinstance(value, dict | list):
            quote = self._text[span.start : span.end][:1]
            text = scalar(value, in_flow=parent.is_flow, quote='"' if self._is_json else quote)
            self._splice(span.start, span.end, gap + text)
        elif span.is_flow and "#" in self._text[span.start : span.end]:
            # Its brackets hold nothing but a comment.
            self._splice(span.start + 1, span.start + 1, flow(value)[1:-1] + " ")
        elif parent.is_flow:
            self._splice(span.start, span.end, gap + self._flow(value, parent, span.start))
        else:
            after = self._text[span.end : self._next_line(span.end)]
            if "#" in after and self._before(span.start).strip():
                self._splice(len(self._text[: span.start].rstrip(" \t")), span.end)
            else:
                self._cut(span.start, span.end)
            self._splice(at := span.end + len(after), at, self._layout.below_key(value, parent.column))

    def _add_to_block(self, span: _Span, added: Any) -> None:
        # A literal block ends at the start of a line already.
        at = span.end if self._text[span.end - 1] in "\r\n" else self._next_line(span.end)
        while (line := self._text[at : self._next_line(at)]).lstrip().startswith("#") and line.index("#") > span.column:
            at += len(line)
        self._splice(at, at, self._layout.block(added, span.column))

    def _add_to_flow(self, span: _Span, added: Any) -> None:
        last = span.items[-2 if span.kind == "mapping" else -1]
        before = self._before(last.start)
        gap = " " if before.strip() else f"\n{before}"
        if isinstance(added, dict):
            quote = '"' if self._is_json else ""
            texts = [
                f"{scalar(k, in_flow=True, quote=quote)}: {self._flow(v, span, last.start)}" for k, v in added.items()
            ]
        else:
            texts = [self._flow(value, span, last.start) for value in added]
        at, joined = span.items[-1].end, gap + f",{gap}".join(texts)
        comma = _COMMA.match(self._text, at)
        if comma and "\n" in gap and span.end > (following := self._next_line(comma.end())):
            self._splice(following, following, f"{joined[1:]},\n")
        else:
            self._splice(at, at, f",{joined}")

    def _flow(self, value: Any, parent: _Span, at: int) -> str:
        """Write a value in flow style. In JSON that has a line for each field, the new fields get one too."""
        if not self._is_json:
            return flow(value)
        inner, outer = (re.sub(r"\S.*", "", self._before(position)) for position in (at, parent.start))
        step = inner.removeprefix(outer) if _BREAK.search(self._text, parent.start, at) else None
        return json.dumps(value, indent=step, ensure_ascii=False).replace("\n", f"\n{inner}")

    def _before(self, at: int) -> str:
        start = self._text.rfind("\n", 0, at) + 1
        return self._text[max(start, self._text.rfind("\r", start, at) + 1) : at]

    def _next_line(self, at: int) -> int:
        return match.end() if (match := _BREAK.search(self._text, at)) else len(self._text)

    def _splice(self, start: int, end: int, text: str = "") -> None:
        self._splices[start, end, text] = None


def _changed(old: Any, new: Any) -> list[Any]:
    """The keys or indices that both have, with different values."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [key for key in old if key in new and old[key] != new[key]]
    if isinstance(old, list) and isinstance(new, list):
        return [index for index, item in enumerate(old) if item != new[index]]
    return []
