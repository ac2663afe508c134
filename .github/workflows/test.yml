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
        script: [test, check-platforms, check-arm]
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

  rust:
    name: Rust tests on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - run: cargo test --locked --workspace --no-fail-fast

  # It is a release build, because only that is shrunk, which may remove what the page or Rust calls by name.
  android:
    name: Play on an Android emulator
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 21 }
      - run: scripts/android --target x86_64
      # The emulator wants over 7 GB for its data, which a runner may not have left after a build.
      - name: Make room for the emulator
        run: sudo rm -rf /usr/share/dotnet /usr/share/swift /usr/local/.ghcup /opt/hostedtoolcache/CodeQL
      - name: Let the emulator use KVM
        run: |
          echo 'KERNEL=="kvm", GROUP="kvm", MODE="0666", OPTIONS+="static_node=kvm"' |
            sudo tee /etc/udev/rules.d/99-kvm4all.rules
          sudo udevadm control --reload-rules
          sudo udevadm trigger --name-match=kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          script: node --test tests/phone/android.js
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with: { name: android-emulator, path: dist/android.* }

  ios:
    name: Launch on an iOS simulator
    runs-on: macos-26
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up
      - run: scripts/ios --simulator
      - run: node --test tests/phone/ios.js
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with: { name: ios-simulator, path: dist/ios.png }
