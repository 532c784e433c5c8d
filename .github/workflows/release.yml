# Pushing a tag such as v0.1.0 drafts a release with the programs and all of `cargo xtask dist`.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  web:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo xtask dist
      - name: Check that the tag is the version
        run: test -f "target/dist/dryfork-${GITHUB_REF_NAME#v}.tgz"
      - uses: actions/upload-artifact@v7
        with:
          name: release-web
          path: target/dist/*.*
          if-no-files-found: error

  program:
    strategy:
      matrix:
        include:
          # The oldest system that is not being retired, so that the programs run on older C libraries too.
          - { system: ubuntu-24.04, name: linux-x86_64 }
          - { system: ubuntu-24.04-arm, name: linux-aarch64 }
          - { system: macos-latest, name: macos-aarch64 }
          - { system: windows-latest, name: windows-x86_64 }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      FOLDER: dryfork-${{ github.ref_name }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - run: cargo install --locked --no-track --path . --root "$FOLDER"
      - run: cargo install --locked --no-track --path engine/arena --root "$FOLDER"
      - name: Win the game, verify a run, and add the completions
        run: |
          "$FOLDER/bin/dryfork" run
          "$FOLDER/bin/dryfork-arena" verify arena/published/run
          mkdir "$FOLDER/completions"
          for shell in bash elvish fish powershell zsh; do
            "$FOLDER/bin/dryfork" completions "$shell" > "$FOLDER/completions/dryfork.$shell"
          done
          cp LICENSE README.md "$FOLDER"
          tar -czf "$FOLDER.tar.gz" "$FOLDER"
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.name }}
          path: ${{ env.FOLDER }}.tar.gz
          if-no-files-found: error

  draft:
    needs: [tests, web, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - name: Draft the release
        run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes --verify-tag ./* "$RUNNER_TEMP/SHA256SUMS"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
