"""This library, and what it needs to read text, as zip files for the machines of a warehouse."""

import atexit
import shutil
import sys
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

CODE, TEXT_KIT = "churnhouse.zip", "churnhouse_text.zip"
# Pure Python, and not to be counted on in Snowflake's package channel.
TEXT_LIBRARIES = ["simplemma", "stop_words", "textblob"]


@cache
def zipped() -> Path:
    package, path = Path(__file__).parents[1], _scratch() / CODE
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for module in sorted(package.rglob("*.py")):
            if not module.is_relative_to(package / "dbt_package"):
                archive.write(module, module.relative_to(package.parent))
    return path


def text_kit(encoder_name: str) -> Path:
    """With no encoder in it if that cannot be had, which builds then report."""
    from churnhouse.text import embedding

    # One folder down, since the zip is on the import path, and these libraries open their files.
    kit = _scratch() / "kit"
    for name in TEXT_LIBRARIES:
        spec = find_spec(name)
        assert spec
        shutil.copytree(Path(str(spec.origin)).parent, kit / name)
    encoder = embedding.load(encoder_name, str)
    if isinstance(encoder, str):
        print(f"Uploading no encoder, since {encoder}", file=sys.stderr)
    else:
        encoder.model.save(str(_encoder_folder(kit, encoder_name)), create_model_card=False)
    path = _scratch() / TEXT_KIT
    return Path(shutil.make_archive(str(path.with_suffix("")), "zip", kit.parent, kit.name))


@cache
def unpack_text_kit(path: Path, encoder_name: str) -> str:
    """Makes its libraries importable, and returns the folder of its encoder."""
    kit = _scratch() / "kit"
    shutil.unpack_archive(path, kit.parent)
    sys.path.append(str(kit))
    folder = _encoder_folder(kit, encoder_name)
    if not folder.exists():
        raise FileNotFoundError("Run `churnhouse upload` with that name as its --encoder.")
    return str(folder)


def _encoder_folder(kit: Path, name: str) -> Path:
    return kit / f"encoder-{name.encode().hex()[-200:]}"


def _scratch() -> Path:
    folder = tempfile.mkdtemp()
    atexit.register(shutil.rmtree, folder)
    return Path(folder)
