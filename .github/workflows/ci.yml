name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --locked

  page:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup update stable
      - run: python3 release/make.py
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist
      - run: cp LICENSE LICENSE-THIRD-PARTY web/dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: web/dist

  programs:
    needs: page
    strategy:
      matrix:
        include:
          - system: ubuntu-latest
            targets: x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu
          - system: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
          - system: windows-latest
            targets: x86_64-pc-windows-msvc
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: dist
      - run: rustup update stable && rustup target add ${{ matrix.targets }}
      - run: pip install --requirement release/requirements.txt
      - run: python release/make.py --keep-page ${{ matrix.targets }}
      - uses: actions/upload-artifact@v4
        with:
          name: programs-${{ matrix.system }}
          path: dist/jlite-*

  release:
    needs: programs
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: "{page,programs-*}"
          path: dist
          merge-multiple: true
      - run: python3 release/make.py --keep-page
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}

  playground:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
