name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  # Stages that compile the same things share a job.
  test:
    name: ${{ matrix.job }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - job: lints
            stages: format fresh biome types workflows clippy
          - job: libraries
            stages: semver crates wasm
          - job: programs
            stages: rust node python
          - job: pages
            stages: browser
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Install the oldest Rust that is supported
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.job }}
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install Tiled and bubblewrap
        if: matrix.job == 'programs'
        run: |
          sudo apt-get update && sudo apt-get install --yes --no-install-recommends tiled bubblewrap
          # Ubuntu otherwise keeps bubblewrap from setting up its namespaces.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install WebKit
        if: matrix.job == 'pages'
        run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends webkit2gtk-driver xvfb xauth
      - name: Install actionlint
        if: matrix.job == 'lints'
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: cargo xtask test ${{ matrix.stages }}
        env:
          # The runner has a driver that matches this browser.
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: test-results-${{ matrix.job }}
          path: test-results
          if-no-files-found: ignore

  # The program must build from a checkout with nothing but Rust, and win, on every system.
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo run --locked -- run
      - run: cargo run --locked --package dryfork-arena -- verify arena/published/run
