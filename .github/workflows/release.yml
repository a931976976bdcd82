name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: windows-latest
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the tests
        run: python -m pip install --no-deps --require-hashes --requirement requirements-test.lock
      - name: Play the zip
        run: python -m pytest --timeout 900 tests/windows/test_zip.py
      - name: Build it, without and with the publisher's speech model
        run: |
          python scripts/build-windows
          python scripts/build-windows --model
          cd dist && sha256sum -- *.zip > SHA256SUMS.txt
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
