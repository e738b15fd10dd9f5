# Builds the installer on Windows, with uv and NSIS installed: pwsh packaging/build.ps1
$ErrorActionPreference = "Stop"
$PSNativeCommandUseErrorActionPreference = $true
Set-Location (Split-Path $PSScriptRoot)

uv venv --clear --python 3.11 build/windows
uv pip install --python build/windows -r packaging/requirements.txt -r packaging/requirements-build.txt
& build/windows/Scripts/python.exe -m PyInstaller --noconfirm packaging/app.spec
& "${env:ProgramFiles(x86)}/NSIS/makensis.exe" packaging/installer.nsi
