name: Build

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

env:
  # The packages are compiled by the Rust in tools/cross-bin, and everything else by this one.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        goal: [test, cross, check-install]
    runs-on: ubuntu-24.04
    # The tests name Debian 12's packages, such as its Emscripten and its Wine.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # check-install clones the checkout, and Cargo cannot fetch from a shallow one
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory '*' # the container's user does not own the checkout
      - run: rustup component add clippy rustfmt
      - run: make ${{ matrix.goal }}
      - uses: actions/upload-artifact@v4
        if: matrix.goal == 'check-install'
        with:
          name: packages
          path: dist
          if-no-files-found: error

  from-source:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2022, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask unity-plugin
      - run: cargo xtask meta --check
      - run: cargo test --locked --test determinism

  # A job's condition cannot read secrets, so this one does.
  unity-licence:
    runs-on: ubuntu-24.04
    outputs:
      exists: ${{ steps.look.outputs.exists }}
    steps:
      - id: look
        env:
          EXISTS: ${{ secrets.UNITY_EMAIL != '' && (secrets.UNITY_LICENSE != '' || secrets.UNITY_SERIAL != '') }}
        run: echo "exists=$EXISTS" >>"$GITHUB_OUTPUT"

  unity:
    needs: [check, unity-licence]
    if: needs.unity-licence.outputs.exists == 'true'
    strategy:
      fail-fast: false
      matrix:
        version: [2021.3.45f2, 6000.0.58f2]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: packages
      - run: tar -xzf com.oxitween.oxitween-*.tgz
      - uses: game-ci/unity-test-runner@v4
        env:
          UNITY_LICENSE: ${{ secrets.UNITY_LICENSE }}
          UNITY_SERIAL: ${{ secrets.UNITY_SERIAL }}
          UNITY_EMAIL: ${{ secrets.UNITY_EMAIL }}
          UNITY_PASSWORD: ${{ secrets.UNITY_PASSWORD }}
        with:
          packageMode: true
          projectPath: package
          unityVersion: ${{ matrix.version }}
          testMode: all
          artifactsPath: results
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: unity-${{ matrix.version }}
          path: results

  release:
    needs: [check, from-source, unity]
    # Without a licence the Unity job is skipped, which must not hold a release back.
    if: ${{ github.ref_type == 'tag' && !failure() && !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: packages
          path: dist
      - name: Check that the tag is the packages' version
        run: ls "dist/com.oxitween.oxitween-${GITHUB_REF_NAME#v}.tgz"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Push the upm branch
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          cargo xtask upm origin
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file bindings/unity/CHANGELOG.md
