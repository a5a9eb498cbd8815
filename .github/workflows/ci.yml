name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # .ci/run needs root and Debian's packages. Ubuntu ships Chromium only as a snap.
    container:
      image: python:3.11-bookworm
      # Tests check that killed workers are gone, which needs an init process to reap them.
      options: --init
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Let git read the checkout, which belongs to the runner's user
        run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
