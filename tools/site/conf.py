"""Sphinx settings. Maths becomes MathML at build time, so that no page needs MathJax."""

from typing import Any

from docutils import nodes
from latex2mathml.converter import convert

project = html_title = "How to judge a classifier"
extensions = ["myst_nb", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]
nb_execution_mode = "off"
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 3
default_role = "code"
autodoc_member_order = "bysource"
autodoc_typehints = "none"
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["course.css"]
html_favicon = "static/icon.svg"
html_math_renderer = "mathml"
html_copy_source = html_show_copyright = html_domain_indices = False


def _write_math(writer: Any, node: nodes.Element) -> None:
    display = "block" if isinstance(node, nodes.math_block) else "inline"
    writer.body.append(convert(node.astext(), display=display))
    raise nodes.SkipNode


def setup(app: Any) -> None:
    app.add_html_math_renderer("mathml", (_write_math, None), (_write_math, None))
