"""Installs a copy of the checkout as a stranger would, but without the network."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from project import ROOT

from churnhouse import __version__

ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("PYTHONPATH", "CHURNHOUSE_", "DBT_", "GIT_"))
}


def run(*command, cwd):
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_checkout(folder, version=__version__):
    ignored = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().splitlines()]
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".git", *ignored))
    for path in [folder / "dbt_project.yml", folder / "src/churnhouse/__init__.py"]:
        path.write_text(path.read_text().replace(__version__, version))
    return folder


def git_url(folder):
    author = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in [["init", "-b", "main"], ["add", "."], [*author, "commit", "-m", "Release"]]:
        run("git", *command, cwd=folder)
    return folder.as_uri()


def build_wheel(checkout):
    """By way of the sdist, so that a file which is missing from either is missed."""
    build, dist = [sys.executable, "-m", "hatchling", "build", "--target"], checkout / "dist"
    run(*build, "sdist", cwd=checkout)
    [sdist] = dist.glob("*.tar.gz")
    shutil.unpack_archive(sdist, dist)
    unpacked = dist / sdist.name.removesuffix(".tar.gz")
    run(*build, "wheel", cwd=unpacked)
    [wheel] = unpacked.glob("dist/*.whl")
    return wheel


class Venv:
    """Borrows the tests' third-party packages. Their .pth files, and so the checkout, stay out."""

    def __init__(self, folder, *source):
        venv.create(folder, symlinks=True)
        self.folder, self.python = folder, folder / "bin/python"
        [self.packages] = folder.glob("lib/*/site-packages")
        (self.packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        self.install("--ignore-installed", *source)

    def install(self, *arguments):
        offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile"]
        run(self.python, "-m", "pip", "install", *offline, *arguments, cwd=self.folder)

    def churnhouse(self, *arguments, cwd):
        return run(self.folder / "bin/churnhouse", *arguments, cwd=cwd)

    def dbt(self, *arguments, cwd):
        return run(self.python, "-c", "from dbt.cli.main import cli; cli()", *arguments, cwd=cwd)


def write_files(folder, files):
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
