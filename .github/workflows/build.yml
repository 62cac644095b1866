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

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        goal: [test, lint, cross, check-install]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # check-install clones the checkout, and Cargo cannot fetch from a shallow one
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.0.x
      - run: make ${{ matrix.goal }}

  library:
    name: library (${{ matrix.platform }})
    strategy:
      fail-fast: false
      matrix:
        include:
          - platform: linux
            runner: ubuntu-24.04
            container: rust:1.93-bullseye # glibc 2.31, so that older systems can load it
            targets: x86_64-unknown-linux-gnu
            crate-types: cdylib,staticlib
          - platform: windows
            runner: windows-2022
            targets: x86_64-pc-windows-msvc
            crate-types: cdylib,staticlib
          - platform: macos
            runner: macos-15
            targets: aarch64-apple-darwin x86_64-apple-darwin
            crate-types: cdylib,staticlib
          - platform: android
            runner: ubuntu-24.04
            targets: aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
            crate-types: cdylib,staticlib
          - platform: ios
            runner: macos-15
            targets: aarch64-apple-ios
            crate-types: staticlib
          - platform: webgl
            runner: ubuntu-24.04
            targets: wasm32-unknown-emscripten
            crate-types: staticlib
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      TARGETS: ${{ matrix.targets }}
      IPHONEOS_DEPLOYMENT_TARGET: "12.0"
      # Players then need no Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - name: Link with the NDK
        if: matrix.platform == 'android'
        run: |
          bin=$ANDROID_NDK_LATEST_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin
          cat >>"$GITHUB_ENV" <<END
          CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER=$bin/aarch64-linux-android22-clang
          CARGO_TARGET_ARMV7_LINUX_ANDROIDEABI_LINKER=$bin/armv7a-linux-androideabi22-clang
          CARGO_TARGET_X86_64_LINUX_ANDROID_LINKER=$bin/x86_64-linux-android22-clang
          END
      - name: Build
        run: |
          for target in $TARGETS; do
            rustup target add "$target"
            cargo rustc --release --locked --lib --target "$target" --crate-type "${{ matrix.crate-types }}"
          done
      - name: Check the 16 KB pages
        if: matrix.platform == 'android'
        run: |
          for target in $TARGETS; do
            alignments=$(readelf -lW "target/$target/release/liboxitween.so" | awk '$1 == "LOAD" { print $NF }' | sort -u)
            test "$alignments" = 0x4000
          done
      - name: Join the two Mac libraries
        if: matrix.platform == 'macos'
        run: |
          mkdir -p target/universal/release
          lipo -create target/*-apple-darwin/release/liboxitween.dylib -output target/universal/release/liboxitween.dylib
          codesign --force --sign - target/universal/release/liboxitween.dylib
      - name: Run the determinism scene
        if: contains(fromJSON('["windows", "macos"]'), matrix.platform)
        run: cargo test --locked --test determinism
      - uses: actions/upload-artifact@v4
        with:
          name: library-${{ matrix.platform }}
          path: target/*/release/*oxitween.*
          if-no-files-found: error

  package:
    needs: [check, library]
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.0.x
      - uses: actions/download-artifact@v5
        with:
          pattern: library-*
          merge-multiple: true
          path: target
      - name: Pack the C SDKs
        run: |
          for folder in target/*-{linux-*,darwin,msvc}; do
            tools/package sdk "${folder#target/}" "$folder/release"
          done
      - name: Pack the Unity package
        run: |
          while read -r platform target file; do
            install -D "target/$target/release/$file" "bindings/unity/Runtime/Plugins/$platform/$file"
          done <<END
          linux-x64 x86_64-unknown-linux-gnu liboxitween.so
          win-x64 x86_64-pc-windows-msvc oxitween.dll
          osx universal liboxitween.dylib
          android-arm64 aarch64-linux-android liboxitween.so
          android-armv7 armv7-linux-androideabi liboxitween.so
          android-x64 x86_64-linux-android liboxitween.so
          ios aarch64-apple-ios liboxitween.a
          webgl wasm32-unknown-emscripten liboxitween.a
          END
          tools/package unity
      - name: Pack the NuGet package
        run: |
          for rid in linux-x64 win-x64 osx; do
            install -D -t "build/runtimes/$rid/native" "bindings/unity/Runtime/Plugins/$rid"/*
          done
          tools/package nuget build/runtimes
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist
          if-no-files-found: error
