name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24, 26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
          cache-dependency-path: |
            package-lock.json
            test/tools/package-lock.json
            test/platforms/tools/package-lock.json
      - name: Install tmux, in which the tests drive Claude Code
        if: runner.os == 'macOS'
        run: brew install tmux
      # It installs and builds the rest by itself, as it must in a fresh clone.
      - run: npm test
        env:
          TESTS_MAY_SUDO: 1

  # Only Debian has every program, so this is the job that may leave no test out.
  debian:
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm
      # Otherwise nothing reaps the processes that the tests end.
      options: --init
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
      - name: Install systemd-analyze, and let git read the checkout
        run: |
          apt-get update
          apt-get install -y --no-install-recommends systemd
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
