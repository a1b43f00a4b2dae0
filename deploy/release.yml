# A GitHub Actions workflow. To use it, copy it to .github/workflows/release.yml.
# It attaches everything to a draft release, and publishes to no registry.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  version:
    name: The tag is the version
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: |
          version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
          if [[ $GITHUB_REF_NAME != "v$version" ]]; then
            echo "Cargo.toml has the version $version, so the tag must be v$version." >&2
            exit 1
          fi

  image:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: |
          version=${GITHUB_REF_NAME#v}
          docker build --tag "pourhouse:$version" .
          docker run --rm --network none "pourhouse:$version" water-sort solve AAB/ABB/-
          docker save "pourhouse:$version" | gzip >"pourhouse-image-$version-linux-amd64.tar.gz"
      - uses: actions/upload-artifact@v6
        with:
          name: release-image
          path: pourhouse-image-*.tar.gz
          if-no-files-found: error
          retention-days: 1

  npm:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: bindings/js/build
      - uses: actions/upload-artifact@v6
        with:
          name: release-npm
          path: target/npm/*.tgz
          if-no-files-found: error
          retention-days: 1

  c:
    needs: version
    strategy:
      matrix:
        include:
          # GitHub's Ubuntu has an NDK, and sets ANDROID_NDK_HOME.
          - { target: aarch64-linux-android, runner: ubuntu-24.04 }
          - { target: armv7-linux-androideabi, runner: ubuntu-24.04 }
          - { target: x86_64-linux-android, runner: ubuntu-24.04 }
          - { target: aarch64-apple-ios, runner: macos-15 }
          - { target: aarch64-apple-ios-sim, runner: macos-15 }
          - { target: x86_64-apple-ios, runner: macos-15 }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15 }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    env:
      PLATFORM: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: bindings/c/build "$PLATFORM"
      - name: Android's library is linked, with 16 KB pages
        if: contains(matrix.target, 'android')
        run: |
          readelf --wide --segments "target/c/$PLATFORM/libpourhouse_c.so" |
            awk '$1 == "LOAD" { print $NF }' | sort --unique | diff - <(echo 0x4000)
      - uses: actions/upload-artifact@v6
        with:
          name: c-${{ matrix.target }}
          path: target/c
          if-no-files-found: error
          retention-days: 1

  packages:
    name: The C libraries' archives, and the Unity and Dart packages
    needs: c
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: c-*
          merge-multiple: true
          path: target/c
      - run: |
          mkdir target/assets
          # The library has fonts inside it, and their licence must go with them.
          for folder in target/c/*; do
            platform=${folder##*/}
            tar --create --gzip --file "target/assets/pourhouse-c-${GITHUB_REF_NAME#v}-$platform.tar.gz" \
              --directory "$PWD/target/c" "$platform" --directory "$PWD/operations" fonts/OFL.txt
          done
          for package in unity dart; do
            archive=$("bindings/$package/build")
            cp "$archive" target/assets
          done
      - uses: actions/upload-artifact@v6
        with:
          name: release-packages
          path: target/assets
          if-no-files-found: error
          retention-days: 1

  # The only job that may write. It runs nothing from the repository.
  release:
    needs: [image, npm, packages]
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum -- * >"$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Pourhouse ${GITHUB_REF_NAME#v}" \
            --notes "CHANGELOG.md says what to do when you upgrade." ./* "$RUNNER_TEMP/SHA256SUMS"
