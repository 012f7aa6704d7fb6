name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          # The oldest version that the package supports.
          node-version: '20.19'
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: browser-test-results
          path: apps/web/test-results
          if-no-files-found: ignore
