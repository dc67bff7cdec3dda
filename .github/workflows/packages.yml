name: Packages

# This builds and tests the files for a release, and keeps them with the run. It publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install Rust with its WebAssembly target
        run: rustup default 1.95 && rustup target add wasm32-unknown-unknown
      - run: cargo xtask web
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: target/web

  package:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-22.04, flags: --sdist }
          - { name: linux-arm64, runner: ubuntu-22.04-arm }
          - { name: macos-arm64, runner: macos-15 }
          - { name: macos-x86_64, runner: macos-15-intel }
          - { name: windows-x86_64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: target/web
      - run: rustup default 1.95
      - run: cargo test --locked

      - name: Build the plain program, with the site in it
        run: |
          cargo install --locked --path frontends/terminal --features site --root target/program
          target/program/bin/parlour web --export target/exported
          # An archive keeps the permission to run it.
          mkdir -p target/wheels
          tar czf target/wheels/parlour-${{ matrix.name }}.tar.gz LICENSE-* -C target/program/bin .

      - name: Build the wheel
        run: cargo xtask wheel --keep-site --portable ${{ matrix.flags }}
      - name: Test the wheel
        run: |
          python -m pip install target/wheels/*.whl pytest gymnasium pettingzoo 'dask[distributed]'
          python -m pytest

      - uses: actions/upload-artifact@v4
        with:
          name: parlour-${{ matrix.name }}
          path: target/wheels
