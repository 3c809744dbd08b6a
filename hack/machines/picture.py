"""Draws docs/fallback.svg from the figures of tests/machines in docs/fallback.json."""

import itertools
import json
from collections.abc import Iterator

from autoscaler_priority.kube.objects import Json
from hack.sandbox.charts import ROOT

RESULTS, PICTURE = ROOT / "docs" / "fallback.json", ROOT / "docs" / "fallback.svg"

_LANES = {"fallback off": "Priorities alone", "Internal, run 1": "With this extension"}
_WIDTH, _HEIGHT, _LEFT, _RIGHT = 760, 286, 24, 736
_TOP, _LANE, _BAR = 86, 70, 24
_MINUTES = 45
# It brings its own background, as a page's theme need not be the browser's.
_STYLE = """
text{font:13px sans-serif;fill:#1f2328} .card{fill:#fff;stroke:#d1d9e0} .grid{stroke:#d1d9e0} .soft{fill:#59636e}
.bold{font-weight:bold} .failing{fill:#f6c9a8} .booting{fill:#0969da} .runs{fill:#c6e3ff} .mark{fill:#1f2328}
@media (prefers-color-scheme:dark){text,.mark{fill:#f0f6fc} .card{fill:#0d1117;stroke:#3d444d} .grid{stroke:#3d444d}
.soft{fill:#9198a1} .failing{fill:#7d3a0c} .booting{fill:#58a6ff} .runs{fill:#12366b}}
"""


def _x(minutes: float) -> float:
    return round(_LEFT + min(minutes, _MINUTES) / _MINUTES * (_RIGHT - _LEFT), 1)


def _text(x: float, y: float, text: str, kind: str = "", anchor: str = "start") -> str:
    return f'<text x="{x:g}" y="{y:g}" class="{kind}" text-anchor="{anchor}">{text}</text>'


def _bar(start: float, end: float, y: float, kind: str, label: str = "") -> str:
    """The label is left out where it would not fit."""
    x, width = _x(start), _x(end) - _x(start) - 1
    fits = label and width > 7 * len(label)
    shape = f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{_BAR}" rx="2" class="{kind}"/>'
    return shape + (_text(x + 8, y + 16.5, label) if fits else "")


def _mark(x: float, y: float) -> str:
    return f'<path d="M{x:g} {y:g}l5 9h-10z" class="mark"/>'


def _is_fleeting(life: Json) -> bool:
    """On a scale-down, the machine controller often creates a Machine and deletes it at once. No pod waits for that."""
    return life["removed"] is not None and life["removed"] - life["requested"] < 0.1


def _lane(run: Json, title: str, y: float) -> Iterator[str]:
    asked = f"not asked in {run['watched']:.0f}" if run["wait"] is None else f"asked after {run['wait']:.1f}"
    yield _text(_LEFT, y - 8, title, "bold")
    yield _text(_RIGHT, y - 8, f"next pool {asked} min", "", "end")
    # The pod stops waiting for the failing pool when the next one is asked, though the failed Machine stays.
    freed = min((life["requested"] for life in run["machines"] if life["running"]), default=run["watched"])
    failed = [life for life in run["machines"] if not life["running"] and not _is_fleeting(life)]
    for life, following in itertools.zip_longest(failed, failed[1:]):
        end = following["requested"] if following else freed
        yield _bar(life["requested"], end, y, "failing", f"waits for {life['zone']}")
    for life in run["machines"]:
        if life["running"]:
            yield _bar(life["requested"], life["running"], y, "booting")
            yield _bar(life["running"], _MINUTES, y, "runs", "has a node of the next pool")
    if run["demoted"] is not None:
        yield _mark(_x(run["demoted"]), y + _BAR + 1)


def _axis(y: float) -> Iterator[str]:
    yield f'<path d="M{_LEFT} {y}H{_RIGHT}" class="grid"/>'
    for minutes in range(0, _MINUTES + 1, 5):
        anchor = {0: "start", _MINUTES: "end"}.get(minutes, "middle")
        yield f'<path d="M{_x(minutes):g} {y}v5" class="grid"/>'
        yield _text(_x(minutes), y + 19, f"{minutes} min", "soft", anchor)


def _legend(y: float) -> Iterator[str]:
    for x, kind, label in (
        (_LEFT, "failing", "Machine of the failing pool"),
        (230, "booting", "node of the next pool boots"),
    ):
        yield f'<rect x="{x}" y="{y - 11}" width="13" height="13" rx="2" class="{kind}"/>'
        yield _text(x + 19, y, label, "soft")
    yield _mark(446, y - 9)
    yield _text(458, y, "the pool is ranked last, and the pod is freed", "soft")


def draw(runs: Json) -> str:
    title = "One pod, and a preferred pool whose three zones cannot create Machines"
    bottom = _TOP + _LANE * len(_LANES) - 22
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" viewBox="0 0 {_WIDTH} {_HEIGHT}">',
        f"<title>{title}</title><style>{_STYLE}</style>",
        f'<rect x=".5" y=".5" width="{_WIDTH - 1}" height="{_HEIGHT - 1}" rx="6" class="card"/>',
        _text(_LEFT, 28, title, "bold"),
        _text(_LEFT, 46, "Gardener's autoscaler and machine controller, in real time, on a stand-in cloud", "soft"),
        *(part for n, case in enumerate(_LANES) for part in _lane(runs[case], _LANES[case], _TOP + n * _LANE)),
        *_axis(bottom),
        *_legend(bottom + 56),
        "</svg>\n",
    ]
    return "\n".join(parts)


if __name__ == "__main__":
    PICTURE.write_text(draw(json.loads(RESULTS.read_text())))
    print(PICTURE)
