# Builds the command and the Python wheel on each system, and tries them there.
# A tag such as v0.1.0 also gathers them in a draft release. docs/releases.md has the rest.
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
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, glibc: .2.35 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm, glibc: .2.35 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v7
        with:
          # The oldest that the wheel serves.
          python-version: "3.10"

      - name: Build the command
        env:
          TARGET: ${{ matrix.target }}${{ matrix.glibc }}
        run: |
          build=build
          # Zig links against an older glibc than the runner has.
          if [ "$RUNNER_OS" = Linux ]; then
            python -m pip install cargo-zigbuild
            build=zigbuild
          fi
          cargo "$build" --release --locked --package ferz-cli --features gpu --target "$TARGET"
      - name: Try the command
        run: scripts/try-release target/${{ matrix.target }}/release/ferz
      - name: Pack the command
        env:
          NAME: ferz-${{ matrix.target }}
          COMMAND: target/${{ matrix.target }}/release/ferz${{ runner.os == 'Windows' && '.exe' || '' }}
          FORMAT: ${{ runner.os == 'Windows' && 'zip' || 'gztar' }}
        run: |
          mkdir "$NAME" dist
          cp "$COMMAND" README.md LICENSE-* "$NAME"
          python -c "import shutil; shutil.make_archive('dist/$NAME', '$FORMAT', '.', '$NAME')"

      - name: Build the wheel
        uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --release --locked --out dist
      - name: Try the wheel
        run: |
          python -m pip install dist/*.whl
          python -c "import ferz; assert ferz.count(14) == 365596"
          scripts/try-release python -m ferz

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v7
        with:
          python-version: "3.x"
      - name: Make the source distribution
        uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Try it
        run: |
          python -m pip install dist/*.tar.gz
          scripts/try-release python -m ferz
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [build, source]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum ferz-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ferz-* SHA256SUMS
