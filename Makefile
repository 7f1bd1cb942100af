PYTHON ?= python3
BIN := .venv/bin
CLIENT_SOURCES := $(shell find client_web docs/playing -name node_modules -prune -o -type f -print)
# Node comes from PyPI, so that Python is all a machine needs.
export PATH := $(CURDIR)/$(BIN):$(PATH)

# The tests start Python hundreds of times, and each start would compile the server anew.
unexport PYTHONDONTWRITEBYTECODE
# More workers than cores, since many tests wait for a server or a timer. The quick ones wait less.
WORKERS_PER_CORE := 2
quick: WORKERS_PER_CORE := 1.5
WORKERS ?= $(shell $(PYTHON) -c "import os; print(round($(WORKERS_PER_CORE) * os.cpu_count()))")

.PHONY: run quick test check types bench lock

run: .venv/installed
	$(BIN)/vorhand serve $(ARGS)

quick: ONLY := -m "not (browser or faults or installation)" --ignore tests/browser --ignore tests/faults
quick test: .venv/installed .venv/tools client_web/node_modules/.package-lock.json
	scripts/install-system-packages
	$(BIN)/pytest -n $(WORKERS) $(ONLY) $(ARGS)

check: .venv/installed .venv/tools client_web/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	cd client_web && npm run --silent check
	$(BIN)/python tools/generate_client_types.py --check

types: .venv/tools client_web/node_modules/.package-lock.json
	$(BIN)/python tools/generate_client_types.py

bench: .venv/installed .venv/tools
	scripts/install-system-packages
	cd tests/bench/peers && npm ci --ignore-scripts
	$(BIN)/python -m tests.bench.run $(ARGS)
	$(BIN)/python -m tests.bench.loads --with-folding --repeats 1 --seconds 15
	$(BIN)/python -m tests.bench.features
	$(BIN)/python -m tests.bench.stored_size

# Needs uv.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o requirements.lock
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate --group dev -c requirements.lock pyproject.toml -o requirements-dev.lock

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# Installing the package also builds the page.
.venv/installed: pyproject.toml requirements.lock $(CLIENT_SOURCES) | $(BIN)/pip
	scripts/install-locked $(BIN)/pip
	$(BIN)/pip install -q --no-deps -e .
	touch $@

.venv/tools: requirements-dev.lock | $(BIN)/pip
	$(BIN)/pip install -q -r requirements-dev.lock
	touch $@

client_web/node_modules/.package-lock.json: client_web/package-lock.json | .venv/tools
	cd client_web && npm ci --ignore-scripts
