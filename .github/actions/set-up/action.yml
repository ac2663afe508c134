name: Set up
description: Installs Node and Rust, and restores Cargo's cache.
inputs:
  cache:
    description: Keeps apart the caches of jobs in one matrix.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
    # A newer Clippy has new lints, so Rust moves only when this line does.
    - run: |
        rustup toolchain install 1.95.0 --profile minimal --no-self-update
        rustup default 1.95.0
      shell: bash
    - uses: Swatinem/rust-cache@v2
      with:
        key: ${{ inputs.cache }}
