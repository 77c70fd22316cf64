# Needs only Python 3.11 or later. Everything is installed inside this folder.

PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11 python,\
	$(shell $(name) -c 'import sys; sys.version_info >= (3, 11) and print("$(name)")' 2>/dev/null)))

PLAY := .venv
DEV := .venv-dev
QUIET := --quiet --disable-pip-version-check
PIP := -m pip install $(QUIET)

# By content, not by date, so that a deleted file or an older checkout installs again too.
SOURCES := $(firstword $(shell find src setup.py pyproject.toml -type f ! -name '*.pyc' \
	! -path '*.egg-info/*' -exec cksum {} + | sort | cksum))

.PHONY: run test lint site clean _wheel _dependencies

run: $(PLAY)/installed-$(SOURCES)
	@$(PLAY)/bin/drawfour $(ARGS)

test: $(DEV)/installed node_modules/.installed
	$(DEV)/bin/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: $(DEV)/installed node_modules/.installed
	$(DEV)/bin/ruff check
	$(DEV)/bin/ruff format --check
	$(DEV)/bin/mypy
	$(DEV)/bin/lint-imports
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc

site: $(DEV)/installed node_modules/.installed
	$(DEV)/bin/python scripts/build_site.py $(ARGS)

clean:
	rm -rf $(PLAY) $(DEV) node_modules build dist site src/*.egg-info

$(PLAY)/bin/pip $(DEV)/bin/pip:
	@test -n "$(PYTHON)" || { echo "drawfour needs Python 3.11 or later." >&2; exit 1; }
	@$(PYTHON) -m venv $(@:/bin/pip=) || { rm -rf $(@:/bin/pip=); exit 1; }

$(PLAY)/installed-$(SOURCES): | $(PLAY)/bin/pip
	@echo "Installing drawfour in $(PLAY). Compiling its engine takes about a minute, once."
	@rm -rf $(PLAY)/installed-* $(PLAY)/wheel
	@$(MAKE) --no-print-directory --jobs 2 _wheel _dependencies
	@$(PLAY)/bin/python $(PIP) --force-reinstall --no-deps $(PLAY)/wheel/*.whl
	@touch $@

_wheel:
	@$(PLAY)/bin/python -m pip wheel $(QUIET) --no-deps --wheel-dir $(PLAY)/wheel .

_dependencies:
	@$(PLAY)/bin/python -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)["project"]["dependencies"], sep="\n")' \
		<pyproject.toml >$(PLAY)/requirements.txt
	@$(PLAY)/bin/python $(PIP) --requirement $(PLAY)/requirements.txt

# Editable, and so plain Python: an edit takes effect at once.
$(DEV)/installed: pyproject.toml constraints.txt | $(DEV)/bin/pip
	$(DEV)/bin/python $(PIP) --constraint constraints.txt --editable '.[dev]'
	@touch $@

# Only the site and the checks of the browser code need Node. Without it those tests skip.
node_modules/.installed: package-lock.json
	@if command -v npm >/dev/null; then npm ci --silent && touch $@; fi
