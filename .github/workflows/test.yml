name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # In a Debian container, scripts/test may install the browser, the keychain and the shells itself.
    container:
      image: python:${{ matrix.python }}-bookworm
      options: --init --shm-size 1g
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Own the checkout, or git will not read it
        run: chown -R "$(id -u)" .
      - name: Install Debian's Python 3.11 for Hermes
        run: apt-get update -qq && apt-get install -qq --yes python3.11-venv
      - run: scripts/test
        env:
          PYTHON: python${{ matrix.python }}
