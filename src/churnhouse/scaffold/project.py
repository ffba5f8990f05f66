"""Writes the files of a new project."""

import json
import os
from pathlib import Path
from string import Template

from churnhouse.scaffold import events, package

TEMPLATES = Path(__file__).with_name("templates")
LINK = "dbt_packages/churnhouse"


def settings_yml(pattern: str, events_format: str, columns: dict[str, str]) -> str:
    lines = [
        f"      {name}: {_quoted(columns[name])},"
        if name in columns
        else f"      # {name}: your_column,"
        for name in events.REQUIRED + events.OPTIONAL
    ]
    return Template(_template("dbt_project.yml")).substitute(
        events=_quoted(pattern),
        events_format=events_format,
        vendors=", ".join(package.vendors()),
        columns="\n".join(lines),
    )


def write(folder: Path, settings: str) -> None:
    """Writes nothing if anything of the user's is in the way."""
    files = {
        "dbt_project.yml": settings,
        "profiles.yml": package.profiles_yml(),
        "packages.yml": package.packages_yml(),
        "models/weekend_features.sql": _template("weekend_features.sql"),
    }
    if taken := [name for name in [*files, LINK] if os.path.lexists(folder / name)]:
        raise FileExistsError(
            f"{folder} already has {', '.join(taken)}. Choose a new folder. To add churnhouse to "
            "a dbt project, put what `churnhouse package` prints in its packages.yml."
        )
    if not os.path.lexists(folder / ".gitignore"):
        files[".gitignore"] = _template("gitignore")

    (folder / "models").mkdir(parents=True, exist_ok=True)
    package.link(folder / LINK)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def _template(name: str) -> str:
    return (TEMPLATES / name).read_text(encoding="utf-8")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
