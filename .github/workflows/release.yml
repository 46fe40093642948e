# Builds and tests one abi3 wheel for each platform, the sdist and the manual. On a tag such as
# v0.2.0 it then publishes them. docs/contributing.md has the settings that this needs, once.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref_type != 'tag' }}

defaults:
  run:
    shell: bash

jobs:
  wheel:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-24.04, target: x86_64 }
          - { platform: linux-aarch64, runner: ubuntu-24.04-arm, target: aarch64 }
          - { platform: macos-x86_64, runner: macos-15-intel, target: x86_64 }
          - { platform: macos-aarch64, runner: macos-15, target: aarch64 }
          - { platform: windows-x86_64, runner: windows-2025, target: x64 }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python .ci/prepare_release.py
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --out dist
      - name: Test the wheel
        run: |
          git restore .  # The tests read the pages as a checkout has them.
          wheels=(dist/*.whl)
          python -m pip install "${wheels[0]}[test]"
          python -I .ci/check_install.py
          python -m pytest
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.platform }}
          path: dist
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: python .ci/prepare_release.py
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Solve both games
        run: |
          python -m pip install dist/*.tar.gz
          python -I .ci/check_install.py
      - uses: actions/upload-artifact@v7
        with:
          name: package-sdist
          path: dist
          if-no-files-found: error

  rust:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - run: cargo test --locked
      - run: .ci/platforms oldest arm vectors

  manual:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/platforms wheel pyodide
      - run: python .ci/prepare_release.py
      - run: .ci/platforms manual lite
      # PyPI refuses the tag of this wheel, so only the manual and this artifact carry it.
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-pyodide
          path: dist/pyodide
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/manual

  publish:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [wheel, sdist, rust, manual]
    runs-on: ubuntu-24.04
    environment:
      name: pypi
      url: https://pypi.org/p/gamesolve
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1

  deploy:
    needs: publish
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    permissions:
      pages: write
      id-token: write
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
