name: Test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    name: scripts/${{ matrix.script }}
    strategy:
      fail-fast: false
      matrix:
        script: [test, check-platforms]
    runs-on: ubuntu-24.04
    container:
      image: rust:bookworm
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
        with:
          cache: ${{ matrix.script }}
      - run: scripts/${{ matrix.script }}
