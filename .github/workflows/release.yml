# Untried: it has never run on a forge. A tag such as v0.2.0 makes a draft release with every package.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12 # The oldest system that the archive is to run on.
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD" && ./check
      - run: scripts/package portable && scripts/package && cp build/release/*.deb build/packages
      - uses: actions/upload-artifact@v4
        with: { name: linux, path: build/packages, if-no-files-found: error }

  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install -y debian-archive-keyring
      - run: scripts/check-windows installer
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: build/packages, if-no-files-found: error }

  # These make no package, and a release does not wait for them.
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2022, preset: msvc }
          - { os: macos-14, preset: macos }
    runs-on: ${{ matrix.os }}
    defaults: { run: { shell: bash } }
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
        if: matrix.preset == 'msvc'
      - run: brew install autoconf autoconf-archive automake libtool
        if: matrix.preset == 'macos'
      - run: npm install --prefix build three@0.111.0
      - run: |
          export VCPKG_ROOT="$VCPKG_INSTALLATION_ROOT"
          cmake --preset ${{ matrix.preset }}
          cmake --build --preset ${{ matrix.preset }}

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: packages, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." packages/*
        env:
          GH_TOKEN: ${{ github.token }}
