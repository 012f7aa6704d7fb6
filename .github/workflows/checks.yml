# Publishing needs Settings > Pages > Source set to "GitHub Actions".
name: Check, then publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          # The oldest version that the package supports.
          node-version: '20.19'
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: browser-test-results
          path: apps/*/test-results
          if-no-files-found: ignore
      # The site that is published is the build that the browser tests have just passed.
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    needs: checks
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    concurrency:
      group: pages
      cancel-in-progress: false
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
