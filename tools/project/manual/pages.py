"""Turns the manual's Markdown into pages for Doxygen.

Doxygen's own Markdown differs from the one that the pages are written in: it takes `@`, `%` and
`--` for commands. So it is given the headings, and the text between them as HTML.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt("commonmark").enable("table")
HEADING = re.compile(r"<h([23])>(.*?)</h\1>\n")


def slug(heading: str) -> str:
    """Return the anchor that a viewer of the Markdown gives a heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def words_apart(code: re.Match[str]) -> str:
    """Mark the words, so that an option moves to the next line whole and not at its hyphens."""
    words = re.sub(r"(?:<[^>]*>|[^\s<])+", r"<span>\g<0></span>", code[1])
    return f"<code>{words}</code>"


def verbatim(html: str) -> str:
    html = re.sub(r"(?<!<pre>)<code>(.*?)</code>", words_apart, html)
    return f"\\htmlonly[block]\n{html}\n\\endhtmlonly\n"


@dataclass
class Page:
    name: str
    title: str
    html: str
    subpages: list["Page"] = field(default_factory=list)

    def doxygen(self) -> str:
        start = "\\mainpage" if self.name == "index" else f"\\page {self.name}"
        opening, *sections = HEADING.split(self.html)
        text = f"{start} {self.title}\n{verbatim(opening)}"
        for level, marked_up, html in zip(sections[::3], sections[1::3], sections[2::3]):
            heading = re.sub(r"<.*?>", "", marked_up)
            command = "\\section" if level == "2" else "\\subsection"
            text += f"{command} {self.name}-{slug(heading)} {heading}\n{verbatim(html)}"
        text += "".join(f"- \\subpage {page.name}\n" for page in self.subpages)
        # An entity keeps a `*/` in an example from ending the comment.
        text = text.replace("*/", "*&#47;").replace("/*", "/&#42;")
        return f"/**\n{text}*/\n" + "".join(page.doxygen() for page in self.subpages)


def link_in_site(link: re.Match[str]) -> str:
    name, anchor = link.groups()
    return f'href="{name}.html#{name}-{anchor}"' if anchor else f'href="{name}.html"'


def read_page(path: Path) -> Page:
    heading, _, text = path.read_text().partition("\n")
    html = MARKDOWN.render(text).replace('href="#', f'href="{path.name}#')
    html = re.sub(r'href="([\w-]+)\.md(?:#([\w-]+))?"', link_in_site, html)
    return Page(path.stem, heading.removeprefix("# "), html)


def in_order_of_index(folder: Path) -> list[Path]:
    """Return the pages that the index leads to, in its lists' order, beginning with itself."""
    index = (folder / "index.md").read_text()
    listed = re.findall(r"^- \[.*?\]\(([\w-]+\.md)", index, re.M)
    names = listed + re.findall(r"\]\(([\w-]+\.md)", index)
    paths = (folder / name for name in dict.fromkeys(["index.md", *names]))
    return [path for path in paths if path.exists()]
