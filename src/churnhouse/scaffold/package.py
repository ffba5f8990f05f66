"""The dbt package that came with this library, and how a project refers to it."""

import json
import shutil
from pathlib import Path


def folder() -> Path:
    """Inside the library if that came from a wheel, and else the checkout that holds both."""
    library = Path(__file__).parents[1]
    return library / "dbt_package" if (library / "dbt_package").is_dir() else library.parents[1]


def vendors() -> list[str]:
    return sorted(path.stem for path in folder().glob("macros/inputs/vendors/*.sql"))


def packages_yml() -> str:
    without_jinja = str(folder()).replace("{", "{{ '{' }}")
    return f"packages:\n  - local: {json.dumps(without_jinja, ensure_ascii=False)}\n"


def profiles_yml() -> str:
    """The database stays beside the profile, wherever dbt is run from."""
    profile = (folder() / "profiles/profiles.yml").read_text(encoding="utf-8")
    return profile.replace("'churnhouse.duckdb'", "flags.PROFILES_DIR ~ '/churnhouse.duckdb'")


def link(place: Path) -> None:
    """What `dbt deps` does. Through a link, an upgrade of the library upgrades the models too."""
    place.parent.mkdir(exist_ok=True)
    try:
        place.symlink_to(folder(), target_is_directory=True)
    except OSError:  # Windows allows links only in developer mode.
        shutil.copytree(folder(), place, ignore=shutil.ignore_patterns(".*", "dbt_packages"))
