import os

from engines import Engine, assert_same_as_duckdb


def test_spark_tells_the_same_story_as_duckdb(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    # On so few rows, compiling takes far longer than it saves.
    quick = {
        # That compiler level alone would get a cache of 48 MB, which the story can fill.
        "spark.driver.extraJavaOptions": (
            "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:+UseSerialGC"
        ),
        "spark.sql.codegen.wholeStage": "false",
        "spark.sql.codegen.factoryMode": "NO_CODEGEN",
        "spark.sql.adaptive.enabled": "false",
        "spark.sql.shuffle.partitions": "1",
        "spark.log.level": "FATAL",
    }
    engine = Engine(tmp_path, "spark", host=os.getenv("CHURNHOUSE_SPARK", "local[2]"), spark=quick)
    from pyspark.sql import SparkSession

    try:
        assert_same_as_duckdb(engine, tmp_path_factory.mktemp("duckdb"))
        catalog = SparkSession.builder.getOrCreate().catalog
        for name in ["churn.churn_status", "churn.churn_scores", "churn.churn_score_history"]:
            assert catalog.getTable(name).description
            descriptions = {each.name: each.description for each in catalog.listColumns(name)}
            assert all(descriptions.values()), name
        assert "the customer's risk" in descriptions["top_reason"]
    finally:
        if session := SparkSession.getActiveSession():
            session.stop()
