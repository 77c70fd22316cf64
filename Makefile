# Needs only Python 3.11 or later. Everything is installed inside this folder.

PYTHON ?= $(firstword $(foreach name,python3 python3.14 python3.13 python3.12 python3.11 python,\
	$(shell $(name) -c 'import sys; sys.version_info >= (3, 11) and print("$(name)")' 2>/dev/null)))

PLAY := .venv
DEV := .venv-dev
QUIET := --quiet --disable-pip-version-check
PIP := -m pip install $(QUIET)
# Ctrl-C is how a game is stopped, so make should not report it as an error.
UNTIL_CTRL_C := trap 'exit 0' INT;

# By content, not by date, so that a deleted file or an older checkout installs again too.
SOURCES := $(firstword $(shell find src setup.py pyproject.toml -type f ! -name '*.pyc' \
	! -path '*.egg-info/*' -exec cksum {} + | sort | cksum))
INSTALLED := $(PLAY)/installed-$(SOURCES)

.PHONY: run test lint site preview publish clean _wheel _dependencies _play_uncompiled _install_meanwhile

# A game plays well as plain Python, so it does not wait for the compiler. Other commands do.
ifeq ($(ARGS)$(wildcard $(INSTALLED)),)
run: _dependencies
	@$(UNTIL_CTRL_C) $(MAKE) --no-print-directory --jobs 2 _play_uncompiled _install_meanwhile
else
run: $(INSTALLED)
	@$(PLAY)/bin/drawfour $(ARGS)
endif

test: $(DEV)/installed node_modules/.installed
	$(DEV)/bin/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: $(DEV)/installed node_modules/.installed
	$(DEV)/bin/ruff check
	$(DEV)/bin/ruff format --check
	$(DEV)/bin/mypy
	$(DEV)/bin/lint-imports
	npx --no-install biome ci --error-on-warnings
	npx --no-install tsc
	npx --no-install tsc --project relay

site: $(DEV)/installed node_modules/.installed
	$(DEV)/bin/python scripts/build_site.py $(ARGS)

preview: $(DEV)/installed node_modules/.installed
	@$(UNTIL_CTRL_C) $(DEV)/bin/python scripts/relay.py preview $(ARGS)

publish: $(DEV)/installed node_modules/.installed
	@$(DEV)/bin/python scripts/relay.py publish $(ARGS)

clean:
	rm -rf $(PLAY) $(DEV) node_modules build dist site src/*.egg-info

$(PLAY)/bin/pip $(DEV)/bin/pip:
	@test -n "$(PYTHON)" || { echo "drawfour needs Python 3.11 or later." >&2; exit 1; }
	@$(PYTHON) -m venv $(@:/bin/pip=) || { rm -rf $(@:/bin/pip=); exit 1; }

_play_uncompiled:
	@$(UNTIL_CTRL_C) PYTHONPATH=src $(PLAY)/bin/python -m drawfour

_install_meanwhile:
	@$(UNTIL_CTRL_C) nice $(MAKE) $(INSTALLED) >$(PLAY)/install.log 2>&1 || \
		echo "drawfour is not yet installed for next time; $(PLAY)/install.log says why." >&2

$(INSTALLED): | $(PLAY)/bin/pip
	@echo "Compiling drawfour's engine. This takes about a minute, once."
	@rm -rf $(PLAY)/installed-* $(PLAY)/wheel
	@$(MAKE) --no-print-directory --jobs 2 _wheel _dependencies
	@$(PLAY)/bin/python $(PIP) --force-reinstall --no-deps $(PLAY)/wheel/*.whl
	@touch $@

_wheel:
	@$(PLAY)/bin/python -m pip wheel $(QUIET) --no-deps --wheel-dir $(PLAY)/wheel .

_dependencies: | $(PLAY)/bin/pip
	@echo "Installing what drawfour needs in $(PLAY)."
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
