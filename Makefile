# Needs Python 3.11+, Node 20+ and make. Every target installs whatever else it uses.
PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --dist worksteal

.PHONY: serve build test sweep lint types bench setup browser engines

serve: setup
	$(BIN)/mkdocs serve

# Writes site/, for the address in SITE_URL when that is set.
build: setup
	$(BIN)/mkdocs build --strict

# The library's tests, and a journey through every feature of the site that `make serve` shows.
test: browser
	$(PYTEST) -m "not sweep" $(ARGS)

# Every page of the full build, long random play, and the other engines.
sweep: browser
	$(PYTEST) -m sweep $(ARGS)

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npx biome check
	npx tsc
	npx tsc --project docs/src/offline

# Writes the site's TypeScript types from the declarations in initlib/web/.
types: setup
	$(BIN)/python -m tools.door

bench: browser
	$(BIN)/python -m tools.bench.boot
	$(BIN)/python -m tools.bench.advice
	$(BIN)/python -m tools.bench.lab

browser: setup
	@$(BIN)/python -m tools.chromium

# Firefox and WebKit. `make sweep` uses them where they are installed, and says so where not.
engines: setup
	@$(BIN)/python -m tools.engines

# Each folder keeps a copy of the lock file that it was installed from. A folder that is a link
# belongs to another checkout, and is left alone.
setup:
	@test -L .venv || cmp -s requirements.txt .venv/installed || { \
		$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: name it with PYTHON=...")' && \
		$(PYTHON) -m venv .venv && \
		$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt && \
		cp requirements.txt .venv/installed; }
	@test -L node_modules || cmp -s package-lock.json node_modules/.installed || { \
		npm ci --no-audit --no-fund && \
		cp package-lock.json node_modules/.installed; }
