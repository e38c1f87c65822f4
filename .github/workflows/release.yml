# Pushing a tag such as v0.1.0 publishes the built package twice: as a tarball on a GitHub release,
# and unpacked on the `release` branch, which is what `/plugin install` reads.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm test
        env:
          TESTS_MAY_SUDO: 1
      - run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: rookery-*.tgz

  # Apart from the build, so that no dependency runs where there is a token that can write.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: package
      - name: Put the unpacked package on the release branch
        run: |
          tar -xzf rookery-*.tgz
          cd package
          gh auth setup-git
          git init --quiet --initial-branch release
          git remote add origin "$GITHUB_SERVER_URL/$GH_REPO"
          if git ls-remote --exit-code --heads origin release; then
            git fetch --quiet --depth 1 origin release
            git reset --soft FETCH_HEAD
          fi
          git add --all --force
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message "Release $GITHUB_REF_NAME"
          git push origin release
      - run: gh release create "$GITHUB_REF_NAME" rookery-*.tgz --verify-tag --generate-notes
