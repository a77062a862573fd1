BIN := .venv/bin

.PHONY: demo test lint api screenshots readme-pictures bench faults wheel-check lock

demo: ## Install what is missing, and play against a local Telegram
	@sh scripts/setup.sh demo
	@$(BIN)/fogarena demo $(ARGS)

test: ## Install what is missing, and run the tests
	@sh scripts/setup.sh test
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: ## Style, types in Python and JavaScript, the direction of imports, and the generated files
	@sh scripts/setup.sh lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	node_modules/.bin/tsc -p .
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.api --check

api: ## Write docs/openapi.json and the Mini App's types again, after a change to a model or a route
	@sh scripts/setup.sh lint
	$(BIN)/python -m scripts.api

screenshots: ## Photograph every screen of the Mini App into screenshots/. ARGS="arena --language ru" narrows it
	@sh scripts/setup.sh test
	@$(BIN)/python -m tests.e2e.screens $(ARGS)

readme-pictures: ## Photograph the demo and the five systems again, into docs/images/
	@sh scripts/setup.sh test
	@$(BIN)/python -m tests.e2e.screens.readme

bench: ## Measure speed, memory and calls to Telegram. ARGS="--short" gives a rough look
	@sh scripts/setup.sh bench
	@$(BIN)/python -m tests.bench $(ARGS)

faults: ## Play 200 battles while workers, Redis and Telegram fail. ARGS="--nodes 3" makes it a cluster
	@sh scripts/setup.sh test
	$(BIN)/python -m tests.faults $(ARGS)

wheel-check: ## Build the wheel, and run it from a clean environment
	@sh scripts/setup.sh lint
	$(BIN)/python scripts/check_wheel.py

lock: ## Pin the dependencies again, after a change to pyproject.toml
	@sh scripts/setup.sh uv
	PATH="$$PATH:.tools/bin" uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate \
		pyproject.toml --group dev -o requirements.lock
