name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
    - uses: actions/checkout@v5
      with:
        # Upgrade tests start earlier releases.
        fetch-depth: 0
        persist-credentials: false
    - uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        cache: pip
        cache-dependency-path: constraints.txt
    - name: Keep etcd, the Kubernetes programs and Helm
      uses: actions/cache@v4
      with:
        path: ~/.cache/gardener-extension-autoscaler-priority
        key: programs-${{ runner.os }}-${{ hashFiles('hack/sandbox/binaries.py') }}
    - run: .ci/run

  image:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
    - uses: actions/checkout@v5
      with:
        persist-credentials: false
    - run: docker build --tag autoscaler-priority .
    - name: Plan a Shoot as the pod would run
      run: docker run --rm --interactive --read-only --network=none autoscaler-priority plan - < examples/shoot.yaml
