# Not yet run: nothing in this project has run on real Windows.
name: Windows
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  tests:
    runs-on: windows-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: uv venv --python 3.11 build/tests
      - run: uv pip install --python build/tests -r packaging/requirements.txt -e .
      - run: build/tests/Scripts/python.exe -m pytest
  installer:
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: choco install nsis --no-progress -y
      - run: ./packaging/build.ps1
      - name: Install, test and uninstall
        run: |
          $folder = "$env:RUNNER_TEMP\混凝土 测试"
          Start-Process (Get-Item dist/*-setup.exe) "/S /D=$folder" -Wait
          & "$folder\concrete-desktop.exe" self-test
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$folder\Uninstall.exe" "/S _?=$folder" -Wait
          if (Test-Path "$folder\concrete-desktop.exe") { throw "Still installed" }
      - uses: actions/upload-artifact@v4
        with:
          name: installer
          path: dist/*-setup.exe
