import json
import os
import re
import socket
import subprocess
import sys
import uuid
from pathlib import Path

import pytest
import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from engines import Engine, assert_same_as_duckdb
from project import ROOT

from churnhouse import cli
from churnhouse.warehouse import library
from churnhouse.warehouse.snowflake import PACKAGES, STAGE, TEXT_PACKAGES

# The emulator runs on DuckDB, and accepts its functions too. These are in Snowflake's reference.
DOCUMENTED = """
    abs avg cast ceil chr coalesce concat convert_timezone count date_trunc dateadd
    datediff day exp first_value floor greatest hash hex_decode_binary json_extract_path_text lag
    lead least left listagg ln lower lpad max md5 min mod nullif power rank regexp_like
    regexp_replace replace right round row_number sqrt substr sum to_timestamp_ntz trim try_cast
"""
NOT_FUNCTIONS = """
    and as decimal exists from given in join not on or over select string then using values when
    where
"""
# Words that Snowflake reserves and DuckDB lets pass as names.
RESERVED = (
    "connect current increment minus of regexp revoke rlike row rows sample start trigger whenever"
)


def undocumented(statement):
    texts = r"""\$\$[^$]*\$\$|'(\\.|[^'\\])*'|"[^"]*"|--.*|/\*.*?\*/"""
    code = re.sub(texts, "", statement.lower())
    calls = set(re.findall(r"(?<![\w.])(\w+)\s*\(", code)) - {
        *DOCUMENTED.split(),
        *NOT_FUNCTIONS.split(),
    }
    return calls | set(re.findall(r"\bas (\w+)", code)) & set(RESERVED.split())


@pytest.fixture
def emulated(tmp_path, monkeypatch):
    key = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.PKCS8,
        serialization.BestAvailableEncryption(b"phrase"),
    )
    (tmp_path / "key.p8").write_bytes(key)
    monkeypatch.setenv("SNOWFLAKE_PRIVATE_KEY_PATH", str(tmp_path / "key.p8"))
    monkeypatch.setenv("DBT_ENV_SECRET_SNOWFLAKE_PASSPHRASE", "phrase")
    monkeypatch.setenv("SNOWFLAKE_ACCOUNT", "emulated")
    monkeypatch.setenv("SNOWFLAKE_USER", "emulated")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, script = listener.getsockname()[1], Path(__file__).with_name("emulator.py")
        server = subprocess.Popen(
            [sys.executable, script, str(listener.fileno()), tmp_path / "statements.jsonl"],
            pass_fds=[listener.fileno()],
        )
    try:
        yield Engine(tmp_path, "snowflake", protocol="http", host="127.0.0.1", port=port, threads=1)
    finally:
        server.kill()


def upload(engine):
    with pytest.raises(SystemExit, match="False"):
        cli.main(["upload", *engine.options])


def test_snowflake_tells_the_same_story_as_duckdb_in_documented_sql(
    emulated, tmp_path, tmp_path_factory
):
    assert "Run `churnhouse upload`" in emulated.dbt("build")
    upload(emulated)
    assert_same_as_duckdb(emulated, tmp_path_factory.mktemp("duckdb"))

    statements = list(map(json.loads, (tmp_path / "statements.jsonl").read_text().splitlines()))
    assert len(statements) > 300
    assert not set().union(*map(undocumented, statements))
    for comment in ['"TOP_REASON" COMMENT $$What raises the customer\'s', '"STATE" COMMENT $$For']:
        assert any(comment in each for each in statements)


@pytest.mark.skipif("CHURNHOUSE_TEST_ACCOUNT" not in os.environ, reason="needs a Snowflake account")
def test_a_live_account_tells_the_same_story_as_duckdb(tmp_path, tmp_path_factory):
    engine = Engine(tmp_path, "snowflake", schema=f"churn_test_{uuid.uuid4().hex[:8]}")
    upload(engine)
    assert_same_as_duckdb(engine, tmp_path_factory.mktemp("duckdb"))


def test_the_check_of_names_catches_duckdbs_own():
    assert undocumented("select epoch_us(a.b) as sample, 'f(x)' from t") == {"epoch_us", "sample"}


def test_a_wrong_or_missing_credential_is_named(emulated, monkeypatch):
    monkeypatch.setenv("DBT_ENV_SECRET_SNOWFLAKE_PASSPHRASE", "wrong")
    assert "password" in emulated.dbt("build").lower()
    monkeypatch.delenv("SNOWFLAKE_ACCOUNT")
    assert "SNOWFLAKE_ACCOUNT" in emulated.dbt("build")


def test_procedures_and_table_functions_get_the_same_imports():
    config = yaml.safe_load((ROOT / "dbt_project.yml").read_text())["models"]["churnhouse"]
    assert config["+packages"] == PACKAGES
    assert config["+imports"][0].endswith(f"{STAGE}/{library.CODE}")
    for path in ["churn/_churn.yml", "text/_text.yml"]:
        models = yaml.safe_load((ROOT / "python_models" / path).read_text())["models"]
        [config] = [each["config"] for each in models if "packages" in each["config"]]
        assert config["packages"] == TEXT_PACKAGES
        assert config["imports"][1].endswith(f"{STAGE}/{library.TEXT_KIT}")


@pytest.mark.parametrize(
    ("hidden", "code"),
    [
        ("dbt.adapters.snowflake", "from churnhouse import cli; cli.main(['upload'])"),
        ("pyspark", "import dbt.adapters.churnhouse_spark"),
    ],
)
def test_a_missing_extra_is_named(hidden, code):
    hide = f"import sys; sys.modules['{hidden}'] = None"
    run = subprocess.run([sys.executable, "-c", f"{hide}; {code}"], capture_output=True, text=True)
    assert "needs churnhouse's extra. Run: make build TARGET=" in run.stderr
