PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test lint bench screenshots catalogues

run: .venv/installed .env
	$(BIN)/war-bot

demo: .venv/installed-demo
	$(BIN)/war-bot demo

test: .venv/installed-dev
	$(BIN)/pytest -n 2 $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.bench $(ARGS)

screenshots: .venv/installed-dev
	$(BIN)/python -m tools.screenshots $(ARGS)

catalogues: .venv/installed
	$(BIN)/python -m tools.catalogues

.env:
	cp .env.example .env
	chmod 600 .env

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
