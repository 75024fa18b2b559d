# Compares compiled code on wazero, which the program marks with, against the reference evaluator and the interpreter,
# and calls every name of the library with awkward arguments.
# Each run starts at seeds of its own, and prints them: pass one to the same command to repeat a failure.
name: Fuzz

on:
  schedule:
    - cron: "17 3 * * 0"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    strategy:
      fail-fast: false
      matrix:
        # wazero has a compiler of its own for each processor.
        runner: [ubuntu-latest, ubuntu-24.04-arm]
        test:
          - ./core/jit/codegen -run Random -functions 200000
          - ./core/compile/loop -run Generated -programs 50000
          - ./core/lib -run 'TestEvery' -sweeps 300
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go test -tags=noasm -timeout 290m ${{ matrix.test }} -seed "${{ github.run_number }}000000"
