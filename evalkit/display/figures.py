"""Figures as HTML: sharp at any size, in the page's colours, and named for a screen reader."""

import base64
import html
import secrets

ID = "\0"  # stands in each id of an SVG until it is shown, since ids must differ within a page
MOST_SCALE = 1.2

STYLE = """<style>
.ek-figure { --ek-paper: var(--jp-layout-color0, var(--color-background-primary, Canvas));
  container-type: inline-size; width: 100%; color: var(--jp-content-font-color1, inherit) }
.ek-figure .ek-sharp { display: block !important } .ek-figure .ek-still { display: none }
.ek-figure svg { display: block; width: 100%; height: auto; fill: currentColor; overflow: visible;
  stroke-linejoin: round; font-family: system-ui, sans-serif; break-inside: avoid }
.ek-figure .ek-panels { display: flex; flex-wrap: wrap; gap: 4px 10px; align-items: flex-start }
.ek-panels > svg { flex: 1 1 276px; min-width: 0 }
.jp-OutputArea-child:has(.ek-awake) + .jp-OutputArea-child:has(.ek-asleep),
.jp-OutputArea-child:has(+ .jp-OutputArea-child .ek-asleep):not(:has(.ek-awake)) { display: none }
@media (width < 480px) { .jp-Cell:has(.ek-figure) { padding-inline: 0; margin-inline: -10px }
  .jp-OutputArea-output:has(.ek-figure) { padding: 0 !important; margin: 0 !important } }
</style>"""


def svg(content: str, width: float, height: float, name: str, extra: str = "") -> str:
    """Drawn content as an inline SVG that may grow a little beyond its own size."""
    return (
        f'<svg role="img" aria-label="{html.escape(name)}" viewBox="0 0 {width:g} {height:g}" '
        f'style="max-width:{MOST_SCALE * width:.0f}px" {extra}>{content}</svg>'
    )


def with_ids(text: str) -> str:
    return text.replace(ID, f"e{secrets.token_hex(4)}")


def figure(drawn: str, name: str = "", png: bytes | None = None, width: int = 0) -> str:
    """A figure for a page. An untrusted notebook drops SVG and style sheets, so there the `png`
    shows in its place."""
    if png is None:
        return f'<div class="ek-figure">{with_ids(drawn)}</div>'
    source = "data:image/png;base64," + base64.b64encode(png).decode()
    still = f'<img class="ek-still" alt="{html.escape(name)}" width="{width}" src="{source}">'
    sharp = f'<div class="ek-sharp" style="display:none">{with_ids(drawn)}</div>'
    return f'<div class="ek-figure">{STYLE}{sharp}{still}</div>'


def asleep(note: str, content: str = "") -> str:
    """What a saved notebook shows after a widget. A live widget, marked ek-awake, hides this; and
    this hides the error that Jupyter gives for a dead one."""
    return f'<div class="ek-asleep">{content or STYLE}<p><em>{note}</em></p></div>'
