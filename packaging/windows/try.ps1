# The part of try.sh that runs in PowerShell. Each check has its own exit status.
[Console]::OutputEncoding = [Text.Encoding]::UTF8
if (-not (stepscope advisor $env:DATA --json | ConvertFrom-Json).tables.findings[0].saving_ns) { exit 11 }
if ($LASTEXITCODE -ne 0) { exit 12 }
if (-not (stepscope info $env:DATA --json | ConvertFrom-Json).tables.ranks[0].path.StartsWith($env:DATA)) { exit 13 }
stepscope info C:\nothing 2>$null
if ($LASTEXITCODE -ne 1) { exit 14 }
stepscope info 2>$null
if ($LASTEXITCODE -ne 2) { exit 15 }
exit 10 # not 0, with which PowerShell also ends when Wine cannot run it
