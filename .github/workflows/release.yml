# A tag builds every package and drafts a release. A run by hand only builds. No secret is required;
# docs/installing.md lists those that sign.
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
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag names the version in Cargo.toml
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  linux:
    needs: version
    runs-on: ubuntu-24.04
    # The packages run on no system whose C library is older than the one that they were linked with.
    container:
      image: rust:bookworm
      options: --init --shm-size=1g
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      # The checkout is not the container's user's, and `cargo install --git` clones it.
      - run: git config --global --add safe.directory '*'
      - run: scripts/package --test
      - uses: actions/upload-artifact@v7
        with: { name: package-linux, path: dist, if-no-files-found: error }

  windows:
    needs: version
    runs-on: windows-2025
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with: { name: package-windows, path: dist, if-no-files-found: error }

  macos:
    needs: version
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - run: scripts/package
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - uses: actions/upload-artifact@v7
        with: { name: package-macos, path: dist, if-no-files-found: error }

  ios:
    needs: version
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - run: scripts/ios --export-method app-store-connect
        env:
          APPLE_DEVELOPMENT_TEAM: ${{ secrets.IOS_CERTIFICATE && secrets.APPLE_TEAM_ID }}
          IOS_BUNDLE_ID: ${{ secrets.IOS_BUNDLE_ID }}
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
      - uses: actions/upload-artifact@v7
        with: { name: package-ios, path: dist, if-no-files-found: error }

  android:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - run: |
          if [ -n "$ANDROID_KEYSTORE_BASE64" ]; then
            export ANDROID_KEYSTORE="$RUNNER_TEMP/release.jks"
            base64 --decode <<<"$ANDROID_KEYSTORE_BASE64" >"$ANDROID_KEYSTORE"
          fi
          scripts/android
        env:
          ANDROID_KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          ANDROID_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ANDROID_KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          ANDROID_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
      - uses: actions/upload-artifact@v7
        with: { name: package-android, path: dist, if-no-files-found: error }

  draft:
    needs: [linux, windows, macos, ios, android]
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with: { pattern: package-*, merge-multiple: true }
      - run: |
          sha256sum dimsum* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" dimsum* SHA256SUMS \
            --draft --verify-tag --generate-notes --title "Dim Sum ${GITHUB_REF_NAME#v}"
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
