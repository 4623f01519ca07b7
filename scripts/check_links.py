#!/usr/bin/env python3
"""Fails if a link in a Markdown file leads to no file of the project, or to no heading in it."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CODE_BLOCK = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)")


def prose(page: Path) -> str:
    return CODE_BLOCK.sub("", page.read_text())


def anchors(page: Path) -> set[str]:
    """The names that GitHub gives the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> list[str]:
    broken = []
    for link in LINK.finditer(prose(page)):
        target = page.parent / link[1] if link[1] else page
        if not target.exists() or link[2] and link[2] not in anchors(target):
            broken.append(f"{page.relative_to(ROOT)}: {link[0][2:-1]} leads nowhere")
    return broken


def main() -> None:
    pages = subprocess.check_output(["git", "ls-files", "*.md"], cwd=ROOT, text=True).splitlines()
    if broken := [line for page in pages for line in broken_links(ROOT / page)]:
        sys.exit("\n".join(broken))


if __name__ == "__main__":
    main()
