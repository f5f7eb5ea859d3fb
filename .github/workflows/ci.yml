name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time, so that an older commit cannot finish last and be the one deployed.
concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  everything:
    # The image has Chrome, Firefox and geckodriver. WebKit's packages are named for this release.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v4
        with:
          path: .cache
          key: build-${{ github.sha }}
          restore-keys: build-
      - run: sudo apt-get update && sudo apt-get install -y webkit2gtk-driver xvfb
      - run: bash .ci/run

  library:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.12", "3.13", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: pip install -r requirements.txt
      - run: npm ci
      - run: pytest --ignore tests/browser --numprocesses auto
