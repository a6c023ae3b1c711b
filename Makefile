PYTHON ?= python3
BIN := .venv/bin
IS_RECENT := import sys; sys.version_info >= (3, 11) or sys.exit( \
  'The bot needs Python 3.11 or later, and $(PYTHON) is %d.%d.' % sys.version_info[:2] \
  + ' Install a newer one and name it, as in: make $(MAKECMDGOALS) PYTHON=python3.12')

.PHONY: run demo test lint bench screenshots catalogues

run: .venv/installed .env
	$(BIN)/war-bot

demo: .venv/installed-demo
	$(BIN)/war-bot demo

test: .venv/installed-dev
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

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

# A .venv left by too old a Python, or left half made, is replaced.
.venv/made:
	@$(BIN)/python -c "$(IS_RECENT)" 2>/dev/null && test -x $(BIN)/pip || { \
	  $(PYTHON) -c "$(IS_RECENT)" && $(PYTHON) -m venv --clear .venv; }
	@touch $@

.venv/installed: pyproject.toml .venv/made
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-%: pyproject.toml .venv/made
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
