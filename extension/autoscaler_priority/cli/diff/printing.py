"""Prints a comparison as text, JSON or Markdown."""

import re
from collections import defaultdict
from dataclasses import asdict

import typer

from autoscaler_priority.cli import output
from autoscaler_priority.cli.diff.pairs import Report
from autoscaler_priority.cli.output import print_findings
from autoscaler_priority.features.output import Change
from autoscaler_priority.manifests.files import has_errors
from autoscaler_priority.planning.findings import printable

_PLAIN_WORD = re.compile(r"\(?(-?[0-9]+|[A-Za-z0-9]+)('s|(-[a-z]+)+)?[,.;:)]*")
_QUOTED_WORD = re.compile(r"'(.+)'([,.;:?]?)")


def print_json(report: Report) -> None:
    shoots = [
        {"name": name, "namespace": namespace, "changes": [asdict(change) for change in changes]}
        for (namespace, name), changes in report.changed.items()
    ]
    findings = [placed.as_json() for placed in (*report.faults, *report.warnings)]
    body = {"shoots": shoots} | ({"findings": findings} if findings else {})
    output.print_json(body | ({"incomplete": True} if report.faults else {}))
    print_findings(report.faults)


def print_text(report: Report) -> None:
    for changes, names in _grouped(report).items():
        typer.secho(f"{_count(names)} {', '.join(names)}", bold=True)
        for change in changes:
            mark = "DESTRUCTIVE: " if change.destructive else ""
            typer.secho(f"  {mark}{change.message}", fg="red" if change.destructive else None)
        typer.echo()
    print_findings([*report.faults, *report.warnings])
    typer.echo(_summary(report))


def print_markdown(report: Report) -> None:
    lines = [f"**{_summary(report)}**"]
    for changes, names in _grouped(report).items():
        shoots = ", ".join(map(_code, names))
        lines += ["", f"### Shoot {shoots}" if len(names) == 1 else f"### {len(names)} Shoots\n\n{shoots}", ""]
        lines += [f"- {'**Destructive:** ' if c.destructive else ''}{_as_text(c.message)}" for c in changes]
    faults_title = "Errors" if has_errors(report.faults) else "Not read"
    for title, findings in {faults_title: report.faults, "Warnings": report.warnings}.items():
        if findings:
            lines += ["", f"### {title}", "", *(f"- {_code(str(placed))}" for placed in findings)]
    typer.echo("\n".join(lines))
    print_findings(report.faults)


def _grouped(report: Report) -> dict[tuple[Change, ...], list[str]]:
    """Group the Shoots that have the same changes. Destructive changes come first."""
    groups = defaultdict(list)
    for key, changes in report.changed.items():
        groups[tuple(changes)].append(printable("/".join(filter(None, key))) or "(unnamed)")
    return dict(sorted(groups.items(), key=lambda group: not any(change.destructive for change in group[0])))


def _count(names: list[str]) -> str:
    return "Shoot" if len(names) == 1 else f"{len(names)} Shoots:"


def _summary(report: Report) -> str:
    shoots = output.count(report.total, "Shoot")
    destructive = sum(any(change.destructive for change in changes) for changes in report.changed.values())
    changes = f"Changes in {len(report.changed)} of {shoots}"
    if destructive:
        changes += f", destructive in {destructive}"
    if report.faults:
        cause = "the input has errors" if has_errors(report.faults) else "parts of the input were not read"
        return f"The comparison is incomplete, because {cause}." + (f" {changes}." if report.changed else "")
    return f"{changes}." if report.changed else f"No change in {shoots}."


def _as_text(message: str) -> str:
    """Any word that is not plain goes into a code span. A backslash would stop markup, but not a link or mention."""

    def render(word: str) -> str:
        if quoted := _QUOTED_WORD.fullmatch(word):
            return _code(quoted[1]) + quoted[2]
        return word if _PLAIN_WORD.fullmatch(word) else _code(word)

    return " ".join(map(render, message.split()))


def _code(text: str) -> str:
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence, pad = "`" * (longest + 1), " " if longest else ""
    return f"{fence}{pad}{text}{pad}{fence}"
