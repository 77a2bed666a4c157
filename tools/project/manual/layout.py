"""What makes a page easy to read and to leave: its tables' labels, and the list of contents.

A page scrolls as a whole and needs no script, so the browser's keys and its Back button work.
"""

import re
from itertools import chain, repeat
from pathlib import Path

from pages import HEADING, Page, slug

PLACE_OF_CONTENTS = "<!-- The build puts the contents here. -->"
MADE_BY_DOXYGEN = [("group__installed", "API reference"), ("files", "The model's source")]


def label_cells(html: str) -> str:
    """Give each cell its column's name, which a narrow screen shows in place of the head."""

    def table(found: re.Match[str]) -> str:
        head = re.search(r"<tr>(?:\s*<th\b(?:(?!</th>).)*</th>)+\s*</tr>", found[0], re.S)
        if not head:
            return found[0]
        columns = [
            re.sub(r"<.*?>", "", name).replace('"', "&quot;")
            for name in re.findall(r"<th\b.*?>(.*?)</th>", head[0], re.S)
        ]

        def row(cells: re.Match[str]) -> str:
            names = chain(columns, repeat(""))
            return re.sub(r"<t[dh]\b", lambda c: f'{c[0]} data-column="{next(names)}"', cells[0])

        start = found[0][:head.start()].replace("<table", "<table data-labelled", 1)
        rows = re.sub(r"<tr\b.*?</tr>", row, found[0][head.end():], flags=re.S)
        return start + head[0].replace("<tr>", "<tr data-head>") + rows

    return re.sub(r"<table\b.*?</table>", table, html, flags=re.S)


def sections_of(page: Page) -> str:
    headings = [re.sub(r"<.*?>", "", h) for level, h in HEADING.findall(page.html) if level == "2"]
    items = "".join(f'<li><a href="#{page.name}-{slug(h)}">{h}</a></li>' for h in headings)
    return f"<ul>{items}</ul>" if items else ""


def add_contents(site: Path, pages: list[Page]) -> None:
    listed = {page.name: page for page in pages if page.name != "search"}
    titles = [(page.name, page.title) for page in listed.values()] + MADE_BY_DOXYGEN
    for path in site.glob("*.html"):
        items = ""
        for name, title in titles:
            is_here = name == path.stem
            current = ' aria-current="page"' if is_here else ""
            sections = sections_of(listed[name]) if is_here and name in listed else ""
            items += f'<li><a href="{name}.html"{current}>{title}</a>{sections}</li>\n'
        path.write_text(path.read_text().replace(PLACE_OF_CONTENTS, f"<ul>\n{items}</ul>"))
