#!/usr/bin/env python3
"""Checks that the `matchjit` crate still has every signature that its releases had, and that users
can name every type in its signatures.

Most of the crate is re-exported from others, which `cargo semver-checks` does not look into. Rustdoc
inlines such items, so this compares the signatures on its pages.
"""

import argparse
import html
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASED = ROOT / "tests/api/released"
INNER_CRATES = ["matchjit-tables", "matchjit-engine", "matchjit-jit"]

Pages = dict[str, str]


def document(workspace: Path) -> Pages:
    """The HTML of each page of the crate, by its path."""
    metadata = ["cargo", "metadata", "--no-deps", "--format-version=1"]
    target = Path(json.loads(subprocess.check_output(metadata, cwd=ROOT))["target_directory"])
    shutil.rmtree(target / "doc", ignore_errors=True)
    packages = [f"--package={name}" for name in [*INNER_CRATES, "matchjit"]]
    # The inner crates come first, so that links to them are written.
    for chosen in (packages[:-1], packages):
        command = ["cargo", "doc", "--quiet", "--locked", "--no-deps", "--target-dir", str(target)]
        subprocess.run([*command, *chosen], cwd=workspace, check=True)
    folder = target / "doc/matchjit"
    return {str(page.relative_to(folder)): page.read_text() for page in folder.rglob("*.html")}


def items(pages: Pages) -> Pages:
    return {path: page for path, page in pages.items() if "item-decl" in page}


def headers(level: int, section: str) -> list[str]:
    return re.findall(rf'<h{level} class="code-header">(.*?)</h{level}>', section, re.S)


def signature_blocks(page: str) -> list[str]:
    """The declaration, methods and trait implementations, without those that every type has."""
    own = re.split('id="(?:blanket-impl|implementors|foreign-impls|deref-methods)', page)[0]
    # The methods of a trait implementation are that trait's.
    head, _, traits = own.partition('id="trait-implementations"')
    declaration = re.findall(r'<pre class="rust item-decl">(.*?)</pre>', head, re.S)
    return declaration + headers(4, head) + headers(3, traits)


def members(page: str) -> list[str]:
    """The variants of an enum, or the public fields of a struct."""
    head = re.split('id="(?:trait-|synthetic-)?implementations"', page)[0]
    return headers(3, head) + re.findall(r'class="structfield[^>]*>(.*?)</span>', head, re.S)


def plain(block: str) -> str:
    block = re.sub("<summary.*?</summary>", "", block, flags=re.S)
    block = re.sub("</?div[^>]*>", " ", block)
    return " ".join(html.unescape(re.sub("<[^>]*>", "", block)).replace("§", "").split())


def signatures(page: str) -> set[str]:
    declaration, *others = map(plain, signature_blocks(page))
    # Users cannot tell which kind of struct keeps its fields to itself.
    declaration = declaration.replace("(/* private fields */);", " { /* private fields */ }")
    head, _, body = declaration.partition("{")
    if re.search(r"\btrait\b", head):
        # A new required method breaks those who implement the trait. A new provided one does not.
        required = body.split("// Provided method")[0].rstrip("} ")
        declaration = head.replace("Sealed + ", "") + required
    elif "non_exhaustive" in head or "private fields" in body:
        # Fields and variants may be added here, so each stands alone.
        declaration, others = head, others + [plain(member) for member in members(page)]
    return {declaration.strip(), *others}


def api(pages: Pages) -> set[str]:
    """One line for each signature."""
    return {
        f"{path.removesuffix('.html')}: {signature}"
        for path, page in items(pages).items()
        for signature in signatures(page)
    }


def inner_links(blocks: Iterable[str]) -> set[str]:
    return {link for block in blocks for link in re.findall('href="[./]*(matchjit_[^"#]*)', block)}


def unnameable(pages: Pages) -> set[str]:
    """The items of inner crates that a signature names, and that the crate does not re-export."""
    named = (block for page in items(pages).values() for block in signature_blocks(page))
    exported = (use for page in pages.values() for use in re.findall("<code>pub use .*?;", page))
    return inner_links(named) - inner_links(exported)


def record(commit: str) -> None:
    with tempfile.TemporaryDirectory() as directory:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "--touch"], input=archive, cwd=directory, check=True)
        lines = sorted(api(document(Path(directory))))
    (RELEASED / f"{commit}.txt").write_text("".join(f"{line}\n" for line in lines))


def compare() -> list[str]:
    pages = document(ROOT)
    current = api(pages)
    problems = [f"users cannot name {link}" for link in sorted(unnameable(pages))]
    releases = {path.stem: set(path.read_text().splitlines()) for path in RELEASED.glob("*.txt")}
    for release, expected in sorted(releases.items()):
        problems += [f"{release} had {line}" for line in sorted(expected - current)]
        print(f"{release}: compared {len(expected)} signatures")
    return problems if releases else [f"{RELEASED} lists no release"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", metavar="COMMIT", help="first list that release's signatures")
    if commit := parser.parse_args().record:
        record(commit)
    problems = compare()
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
