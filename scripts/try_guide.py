#!/usr/bin/env python3
"""Follows the guide in a directory outside the checkout, on the packages that `cargo package` makes.

A code block whose first line is a comment with a file's name replaces that file, or with ", continued"
adds to it. The commands of a `console` block must succeed and print what it shows, where an ellipsis at the
end of a line stands for any output.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGES = ["embedding", "patterns", "machine", "debugging", "shipping"]
PACKAGES = ["matchjit", *(f"matchjit-{name}" for name in "build derive engine exec inspect jit mir tables".split())]
# The most crates that a program with a linked selector may link for matchjit's sake.
MAX_CRATES = 20
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?://|#) ([\w/]+\.\w+)(, continued)?\n")


def run(directory: Path, command: str, expects_success: bool = True, **variables: str) -> str:
    """Returns the standard output, or the standard error of a command that should fail."""
    print("$", command, flush=True)
    environment = os.environ | {"CARGO_PROFILE_DEV_DEBUG": "false"} | variables
    result = subprocess.run(shlex.split(command), cwd=directory, env=environment, capture_output=True, text=True)
    if (result.returncode == 0) != expects_success:
        sys.exit(f"it ended with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout if expects_success else result.stderr


def publish(repository: Path, target: Path) -> None:
    """Commits the unpacked packages. Following the guide builds each, so Cargo need not verify them."""
    chosen = " ".join(f"-p {name}" for name in PACKAGES)
    run(ROOT, f"cargo package --locked --allow-dirty --no-verify {chosen}", CARGO_TARGET_DIR=str(target))
    for package in target.glob("package/*.crate"):
        with tarfile.open(package) as archive:
            archive.extractall(repository)
    run(repository, "git init -q")
    run(repository, "git add -A")
    run(repository, "git -c user.name=test -c user.email= commit -q -m matchjit")


def follow(page: Path, project: Path, url: str) -> None:
    for language, text in BLOCK.findall(page.read_text()):
        if language == "console":
            for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                command, expected = step.split("\n", 1)
                found = run(project, command)
                if not re.fullmatch(".*".join(map(re.escape, expected.split("…\n"))), found, re.DOTALL):
                    sys.exit(f"{page} shows:\n{expected}but it prints:\n{found}")
            continue
        name = FILE_NAME.match(text)
        if name is None:
            sys.exit(f"{page} has a block that names no file, and so is not compiled:\n{text}")
        (project / name[1]).parent.mkdir(parents=True, exist_ok=True)
        with open(project / name[1], "a" if name[2] else "w") as file:
            file.write(text.replace('"URL"', f'"{url}"'))


def check_dependencies(project: Path) -> None:
    tree = run(project, "cargo tree --edges normal,no-proc-macro --prefix none --target x86_64-unknown-linux-gnu")
    crates = {line.split()[0] for line in tree.splitlines()} - {"toy"}
    if "cranelift-codegen" in crates or len(crates) > MAX_CRATES:
        sys.exit(f"the program depends on too much: {sorted(crates)}")


def expect_error(project: Path, pattern: str) -> None:
    error = run(project, "cargo run -q", expects_success=False, MATCHJIT_TBLGEN="")
    if not re.search(pattern, error):
        sys.exit(f"the build should say {pattern!r}, but it says:\n{error}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        repository, project = Path(scratch, "matchjit"), Path(scratch, "toy")
        publish(repository, Path(scratch, "packaged"))
        (project / ".cargo").mkdir(parents=True)
        patches = "".join(f'{name}.git = "{repository.as_uri()}"\n' for name in PACKAGES if name != "matchjit-build")
        (project / ".cargo/config.toml").write_text(f"[patch.crates-io]\n{patches}")
        # The same versions as the tests, so that a new release of a dependency cannot fail this.
        shutil.copy(ROOT / "Cargo.lock", project)
        for page in PAGES:
            follow(ROOT / f"docs/{page}.md", project, repository.as_uri())
            if page == PAGES[0]:
                check_dependencies(project)

        run(project, "cargo run -q", MATCHJIT_TBLGEN="")
        ir = project / "src/ir.rs"
        source = ir.read_text()
        ir.write_text(source.replace("#[ir(offset)] ", "", 1))
        expect_error(project, r"src/ir.rs:\d+: `Load`: G_LOAD has no operand for `offset`")
        ir.write_text(source)
        with open(project / "toy.td", "a") as file:
            file.write("def NOP : Inst<(outs), (ins)>;\n")
        expect_error(project, "toy.inc is stale, because toy.td has changed")


if __name__ == "__main__":
    main()
