name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    # On ARM the installer runs without emulation.
    runs-on: ubuntu-24.04-arm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        run: |
          grep -qFx "version = \"${GITHUB_REF_NAME#v}\"" pyproject.toml ||
            { echo "pyproject.toml does not have the version of $GITHUB_REF_NAME"; exit 1; }
      - name: Build the upgrade package
        run: ./setup.sh package
      - name: Build the image
        run: sudo ./setup.sh image --url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes dist/buzzbox-*
