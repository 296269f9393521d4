name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}

  archive:
    needs: draft
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, archive: tar.gz }
          - { os: macos-latest, name: macos-arm64, archive: tar.gz }
          - { os: windows-latest, name: windows-x86_64, archive: zip }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      GH_TOKEN: ${{ github.token }}
      ARCHIVE: parkforge-${{ github.ref_name }}-${{ matrix.name }}.${{ matrix.archive }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo install --locked --path tools/cli --root parkforge
      - run: parkforge/bin/parkforge demo
      - run: parkforge/bin/parkforge generate man -o parkforge/man
      - run: cp -r README.md CHANGELOG.md LICENSE docs parkforge/
      - run: if [ "$RUNNER_OS" = Windows ]; then 7z a "$ARCHIVE" parkforge; else tar czf "$ARCHIVE" parkforge; fi
      - run: gh release upload "$GITHUB_REF_NAME" "$ARCHIVE"
