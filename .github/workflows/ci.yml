name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.12", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/run

  # Tests that need PulseAudio, Orca or a pseudo-terminal skip themselves where there is none.
  windows-and-macos:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.12", "3.13"]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install
        run: |
          python -m pip install --no-deps --require-hashes --requirement requirements-test.lock
          python -m pip install --no-deps --editable .
      - run: mypy
      - name: Test, with the system's real voice
        run: pytest -n 4 -m "not wine"
      - name: Build the zip and play it
        if: runner.os == 'Windows' && matrix.python == '3.11'
        run: pytest --timeout 900 -m wine
