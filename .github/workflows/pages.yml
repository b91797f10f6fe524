name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    # The image pins Rust, and .ci/run needs Debian's browser packages.
    container:
      image: rust:1.95.0-bookworm
      options: --init --shm-size=1g
    env:
      XDG_CACHE_HOME: /root/.cache
      # .ci/run builds here too, so the published site reuses the build that was tested.
      CARGO_TARGET_DIR: /root/.cache/kalaha/target-ci
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - id: pages
        uses: actions/configure-pages@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The browser tests get ntfy from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            /root/.cache
            /usr/local/cargo/registry
          key: build-1.95.0-${{ hashFiles('Cargo.lock') }}
          restore-keys: build-1.95.0-
      - run: .ci/run
        env:
          # Firefox refuses to run in a home folder that belongs to another user.
          HOME: /root
      - run: cargo xtask dist --base "$BASE/" --origin "$ORIGIN"
        env:
          BASE: ${{ steps.pages.outputs.base_path }}
          ORIGIN: ${{ steps.pages.outputs.origin }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
