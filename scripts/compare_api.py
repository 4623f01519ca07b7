#!/usr/bin/env python3
"""Checks that the `matchjit` crate still has all that its releases had, and that users can name every
type in its signatures.

Most of the crate is re-exported from others, which `cargo semver-checks` does not look into. Rustdoc
inlines such items, so this compares the signatures on its pages.
"""

import html
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

RELEASES = ["05708ab"]
INNER_CRATES = ["matchjit-tables", "matchjit-engine", "matchjit-jit"]
ROOT = Path(__file__).resolve().parent.parent

Api = dict[str, set[str]]


def document(workspace: Path) -> dict[str, str]:
    """The HTML of each item of the crate, by its path."""
    metadata = subprocess.check_output(["cargo", "metadata", "--no-deps", "--format-version=1"], cwd=ROOT)
    target = Path(json.loads(metadata)["target_directory"])
    pages = target / "doc/matchjit"
    shutil.rmtree(target / "doc", ignore_errors=True)
    packages = [f"--package={name}" for name in [*INNER_CRATES, "matchjit"]]
    # The inner crates come first, so that links to them are written.
    for chosen in (packages[:-1], packages):
        command = ["cargo", "doc", "--quiet", "--locked", "--no-deps", "--target-dir", str(target)]
        subprocess.run([*command, *chosen], cwd=workspace, check=True)
    items = (page for page in pages.rglob("*.*.html"))
    texts = {str(page.relative_to(pages)): page.read_text() for page in items}
    return {path: text for path, text in texts.items() if "item-decl" in text}


def signature_blocks(page: str) -> list[str]:
    """The declaration, methods and trait implementations, without those that every type has."""
    own = re.split('id="(?:blanket-implementations|implementors|foreign-impls|deref-methods)', page)[0]
    # The methods of a trait implementation are that trait's.
    head, _, traits = own.partition('id="trait-implementations"')
    declaration = re.findall(r'<pre class="rust item-decl">(.*?)</pre>', head, re.S)
    members = re.findall(r'<h4 class="code-header">(.*?)</h4>', head, re.S)
    return declaration + members + re.findall(r'<h3 class="code-header">(.*?)</h3>', traits, re.S)


def plain(block: str) -> str:
    block = re.sub("<summary.*?</summary>", "", block, flags=re.S)
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", block)).split())


def signatures(page: str) -> set[str]:
    declaration, *others = map(plain, signature_blocks(page))
    head, _, body = declaration.partition("{")
    if re.search(r"\btrait\b", head):
        # A new required method breaks those who implement the trait. A new provided one does not.
        declaration = re.sub(r" ?: Sealed \+", " :", head) + body.split("// Provided method")[0].rstrip("} ")
    elif "non_exhaustive" in head or "private fields" in body:
        # Fields and variants may be added here, so each stands alone.
        members = re.findall(r'<h3 class="code-header">(.*?)</h3>|class="structfield[^>]*>(.*?)</span>', page.split('id="implementations"')[0].split('id="trait-implementations"')[0], re.S)
        declaration, others = head, others + [plain("".join(member)) for member in members]
    return {declaration, *others}


def unnameable(pages: dict[str, str]) -> set[str]:
    """The items of inner crates that a signature names, and that the crate does not re-export."""
    links = (link for page in pages.values() for block in signature_blocks(page) for link in re.findall(r'href="[./]*(matchjit_[^"#]*)', block))
    return set(links)


def main() -> int:
    problems: list[str] = []
    released: dict[str, Api] = {}
    for release in RELEASES:
        with tempfile.TemporaryDirectory() as directory:
            archive = subprocess.check_output(["git", "archive", release], cwd=ROOT)
            subprocess.run(["tar", "-x", "--touch"], input=archive, cwd=directory, check=True)
            released[release] = {path: signatures(page) for path, page in document(Path(directory)).items()}
    pages = document(ROOT)
    current: Api = {path: signatures(page) for path, page in pages.items()}
    for release, api in released.items():
        for path, expected in sorted(api.items()):
            problems += [f"{path} lacks what {release} had: {line}" for line in sorted(expected - current.get(path, set()))]
        print(f"{release}: compared {sum(map(len, api.values()))} signatures of {len(api)} items")
    problems += [f"users cannot name {link}" for link in sorted(unnameable(pages))]
    print(*problems, sep="\n", file=sys.stderr)
    return 1 if problems or not all(released.values()) else 0


if __name__ == "__main__":
    sys.exit(main())
