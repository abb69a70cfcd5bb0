# Builds each platform's wheel and archive of programs, and the npm tarball. A tag such as v0.2.0 also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The programs need a C library about as new as the one that they were built with.
          - { runner: ubuntu-24.04, container: "rust:1-bookworm", npm: true }
          - { runner: ubuntu-24.04-arm, container: "rust:1-bookworm" }
          - { runner: macos-15 }
          - { runner: macos-15-intel }
          # Players should not have to install the Visual C++ runtime first.
          - { runner: windows-2025, flags: -C target-feature=+crt-static }
          - { runner: windows-11-arm, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      # The wheel's licences are symbolic links.
      - run: git config --global core.symlinks true
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: matrix.container
        run: apt-get update && apt-get install --yes python3-venv python-is-python3
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup update --no-self-update stable && rustup default stable
      - run: python scripts/package dist ${{ !matrix.npm && '--no-npm' || '' }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Check that the files are whole and of the tag's version
        run: |
          cat "chuhe-${GITHUB_REF_NAME#v}"-*.sha256 >SHA256SUMS
          rm ./*.sha256
          sha256sum --check SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
