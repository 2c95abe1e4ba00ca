"""The report as HTML."""

import html

from ..display.text import escape
from .evaluate import Evaluation
from .figures import figures, slider
from .findings import findings
from .tables import comparison_table, model_tables, what_was_read

MOST_DRAWN = 4  # models with figures; the rest have tables only

STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 60rem; margin: auto; padding: 1rem }
h1, h2, li { overflow-wrap: anywhere }
h1 { font-size: 1.6rem } h2 { font-size: 1.25rem; margin-top: 2rem }
.evalkit { margin: 1.2rem 0; break-inside: avoid }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; font-size: .9em }
th, td { padding: .25rem .6rem; border-bottom: 1px solid #8885; white-space: nowrap }
tbody th { font-weight: normal }
svg { width: auto; height: auto; flex: 0 1 19.5rem; max-width: 100%; break-inside: avoid }
svg:only-child { flex-basis: 36rem }
@media print {
  body { font-size: 10pt } h2 { break-after: avoid } svg { flex-basis: 45% }
  .screen-only { display: none } .evalkit { overflow: visible !important }
  th, td { white-space: normal; padding: .1rem .3rem }
}
"""


def body(e: Evaluation, standalone: bool) -> str:
    """The report's content. In a notebook it has smaller headings, PNG figures and no script."""
    tag = "h2" if standalone else "h4"

    def section(title: str, content: str) -> str:
        return f"<{tag}>{escape(title)}</{tag}>{content}"

    def bullets(lines: list[str]) -> str:
        return "<ul>" + "".join(f"<li>{escape(line)}</li>" for line in lines) + "</ul>"

    parts = [section("What was read", bullets(what_was_read(e)))]
    parts.append(section("In short", bullets(findings(e))))
    if e.comparisons:
        parts.append(section("Comparison", comparison_table(e)._repr_html_()))
    for i, model in enumerate(e.models):
        tables = "".join(table._repr_html_() for table in model_tables(model, e))
        drawn = figures(model, standalone) if i < MOST_DRAWN else "<p>Run it alone for figures.</p>"
        parts.append(section(f"Results for {model.name}", tables + drawn))
    first = e.models[0]
    if standalone and first.sweep is not None:
        moving = section(
            f"Move the threshold for {first.name}", slider(first.sweep, first.threshold)
        )
        parts.append(f'<div class="screen-only">{moving}</div>')
    return "".join(parts)


def page(e: Evaluation) -> str:
    """A whole page, which asks for nothing from anywhere."""
    title = html.escape(f"Report on {' and '.join(e.files)}")
    return (
        '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{title}</title><style>{STYLE}</style></head>'
        f"<body><main><h1>{title}</h1>{body(e, standalone=True)}</main></body></html>"
    )
