PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable

.PHONY: build scores test lint

build: .venv/installed
	$(BIN)/dbt build --profiles-dir profiles

scores: .venv/installed
	@$(BIN)/python -c "import duckdb, os; \
		duckdb.connect(os.getenv('CHURNHOUSE_DATABASE', 'churnhouse.duckdb'), read_only=True) \
		.sql('select customer_id, round(churn_probability, 2) as churn_probability, risk_band, \
		top_reason from churn_scores order by risk_rank limit 10').show(max_width=160)"

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	CHURNHOUSE_DATABASE=:memory: $(BIN)/sqlfluff lint models tests analyses

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) '.[dev]'
	touch $@
