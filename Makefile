PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# Tests mostly wait, so two sandboxes run side by side.
PYTEST := $(BIN)/pytest --numprocesses=2 --dist=worksteal
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
CONTAINER_TOOL ?= docker
IMAGE = $(REGISTRY)/gardener-extension-autoscaler-priority:$(VERSION)

.PHONY: demo sandbox test test-faults test-machines test-gardenlet lint format generate bench bench-full
.PHONY: image push-image charts push-charts registration push needs-registry

demo: $(VENV)/.dev
	$(BIN)/python -m hack.demo

sandbox: $(VENV)/.dev
	$(BIN)/python -m hack.demo --stay

test: $(VENV)/.dev
	$(PYTEST) --ignore=tests/faults --ignore=tests/machines --ignore=tests/gardenlet $(PYTEST_FLAGS)

test-faults: $(VENV)/.dev
	$(PYTEST) tests/faults $(PYTEST_FLAGS)

test-machines: $(VENV)/.dev
	$(BIN)/pytest tests/machines $(PYTEST_FLAGS)

# The network namespace has only loopback, so whatever must be downloaded comes first.
test-gardenlet: $(VENV)/.dev
ifdef GARDENER_PROGRAMS
	$(BIN)/python -m hack.sandbox.binaries etcd >/dev/null
	unshare --map-root-user --net $(BIN)/pytest --verbose tests/gardenlet $(PYTEST_FLAGS)
else
	@echo "Skipped: GARDENER_PROGRAMS does not name a folder of Gardener's programs. See docs/testing.md."
endif

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m hack.generate --check

format: $(VENV)/.dev
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

generate: $(VENV)/.dev
	$(BIN)/python -m hack.generate
	$(BIN)/python -m hack.machines.picture

bench: $(VENV)/.bench
	$(BIN)/python -m hack.bench $(BENCH_FLAGS)

bench-full: $(VENV)/.bench
	$(BIN)/python -m hack.bench --full $(BENCH_FLAGS)

image: needs-registry
	$(CONTAINER_TOOL) build --tag $(IMAGE) .

push-image: image
	$(CONTAINER_TOOL) push $(IMAGE)

charts: $(VENV)/.dev
	"$$($(BIN)/python -m hack.sandbox.binaries helm)" package charts/* --destination dist/charts

push-charts: needs-registry charts
	for chart in dist/charts/*-$(VERSION).tgz; do \
		"$$($(BIN)/python -m hack.sandbox.binaries helm)" push $(HELM_FLAGS) "$$chart" oci://$(REGISTRY)/charts || exit 1; \
	done

registration: needs-registry $(VENV)/.dev
	$(BIN)/python -m hack.generate --registry $(REGISTRY) --into dist/registration

push: push-image push-charts registration

needs-registry:
	@test -n "$(REGISTRY)" || { echo "Set REGISTRY to your own, as HOST/PATH." >&2; exit 2; }

$(VENV)/.dev: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed; set PYTHON.")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

$(VENV)/.bench: $(VENV)/.dev
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[bench]'
	touch $@
