PYTHON ?= python3
TARGET ?= duckdb
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable
SQLFLUFF := CHURNHOUSE_DATABASE=:memory: $(BIN)/sqlfluff lint

.PHONY: build scores test lint

build: .venv/installed-$(TARGET)
ifeq ($(TARGET),snowflake)
	$(BIN)/churnhouse upload --profiles-dir profiles --target snowflake
endif
	$(BIN)/dbt build --profiles-dir profiles --target $(TARGET)

scores: .venv/installed-duckdb
	@$(BIN)/python -c "import duckdb, os; \
		duckdb.connect(os.getenv('CHURNHOUSE_DATABASE', 'churnhouse.duckdb'), read_only=True) \
		.sql('select customer_id, round(churn_probability, 2) as churn_probability, risk_band, \
		top_reason from churn_scores order by risk_rank limit 10').show(max_width=160)"

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(SQLFLUFF) --processes 0 models tests analyses
	@# A study's models are disabled, and so skipped, unless it is named.
	for study in backtest casino period_counts; do \
		printf '[sqlfluff:templater:dbt:context]\nchurn_study = %s\n' $$study > .venv/study.cfg; \
		$(SQLFLUFF) --config .venv/study.cfg models/studies models/marts/studies \
			models/training/*backtest* || exit 1; \
	done

.venv/installed-duckdb: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/installed-%: .venv/installed-duckdb
	$(INSTALL) '.[$*]'
	touch $@
