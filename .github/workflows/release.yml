# Builds the downloads. A tag such as v1.2.0 also puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux program needs a C library at least as new as the one that it was built with.
        system: [windows-latest, macos-latest, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: grep "^__version__ = \"${GITHUB_REF_NAME#v}\"" __init__.py
      - name: Build the archive, and try its commands
        run: python run package -o dist
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum fossoyeur-* >SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes fossoyeur-* SHA256SUMS.txt
