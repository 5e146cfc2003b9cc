name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Lint, types, tests, and real clicks in the Linux executable.
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v7
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: astral-sh/setup-uv@v7
      - run: uv run --locked pytest

  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, program: dist/linux/Starfarers/starfarers }
          - { os: windows-latest, program: dist/windows/Starfarers.exe }
          - { os: macos-latest, program: dist/macos/Starfarers.app/Contents/MacOS/Starfarers }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: astral-sh/setup-uv@v7
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test "starfarers ${GITHUB_REF_NAME#v}" = "$(uv run --locked starfarers --version | tr -d '\r')"
      - if: runner.os == 'Linux'
        run: bash .ci/linux-download "$CONDA/bin/conda"
      - if: runner.os != 'Linux'
        run: uv run --locked --group package python -m tools.package
      - name: The executable draws its title screen, and the computer plays in it
        run: |
          ${{ matrix.program }} screenshot title.png
          test -s title.png
          ${{ matrix.program }} arena easy normal --games 2 --jobs 2
      - name: Gather the downloads
        run: |
          shopt -s nullglob
          mkdir downloads
          cp dist/*/*.tar.gz dist/*/*.zip dist/*/*.exe downloads
          cp dist/*/Starfarers-licences.txt "downloads/Starfarers-licences-$RUNNER_OS.txt"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: downloads
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --title "Starfarers ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
