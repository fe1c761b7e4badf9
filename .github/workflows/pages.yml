name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, so that a run verifies its own deployment.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends '^libjavascriptcoregtk(-4[.]0)?-bin$'
      # This also builds dist, so what is deployed is what was tested.
      - run: npm test
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    outputs:
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  verify:
    needs: deploy
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # The host's caches may give the old version for a while.
      - name: Verify the published page
        env:
          URL: ${{ needs.deploy.outputs.url }}
        run: |
          for pause in 0 60 240; do
            sleep "$pause"
            npm run verify -- "$URL" && exit 0
          done
          exit 1
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: screenshot
          path: test-results/verify.png
