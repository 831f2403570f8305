#!/usr/bin/env bash
# packaging/windows/try.sh DATA [PICTURES]
# Uses the installer and the zip in dist/ as a person would, in a new Wine prefix. DATA is a profiler's folder.
# It leaves pictures of the window in the folder PICTURES, and stops at the first thing that does not hold.
# With POWERSHELL set to the pwsh.exe of PowerShell 7 for Windows, it tries the commands from there too.
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
if [[ ! ${STEPSCOPE_HAS_SCREEN:-} ]]; then
    source "$checkout/scripts/setup.sh"
    install_missing wine wine64 xvfb xauth xdotool imagemagick unzip bsdutils fonts-wine fonts-wqy-microhei
    STEPSCOPE_HAS_SCREEN=yes exec xvfb-run -a -s "-screen 0 1366x768x24" "$0" "$@"
fi
data=$(realpath "$1")
pictures=$(realpath "${2:-.}")

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=" LC_ALL=C.UTF-8
trap 'wineserver -k || true; rm -rf "$WINEPREFIX"' EXIT
wineboot -i 2>/dev/null
wine winecfg -v win10
drive=$WINEPREFIX/drive_c
user=$drive/users/$(id -un)
rm -rf "$user/Desktop" # it may be a link to the real one
mkdir "$user/Desktop"
cd "$drive"
cp -r "$data" "训练 数据"
folder='C:\训练 数据'

holds() {
    local what=$1
    shift
    if "$@" >/dev/null; then echo "ok: $what"; else echo "FAILED: $what" && exit 1; fi
}
has_key() { wine reg query "HKCU\\Software\\$1" 2>/dev/null; }
lacks() { ! "$@"; }
left_on_disk() { find "$drive/users" -iname '*stepscope*' -not -path '*/Local/stepscope' -not -path '*/Local/stepscope/*' | grep .; }

# Runs its standard input in cmd, with the program's folder on the PATH.
in_cmd() {
    sed 's/$/\r/' >try.bat
    DATA=$folder WINEPATH=$(winepath -w "$program") wine cmd /q /c try.bat </dev/null
}

# Under Wine, PowerShell needs a terminal, and its assemblies need mscoree.
in_powershell() {
    local status=0
    cp "$checkout/packaging/windows/try.ps1" .
    DATA=$folder WINEPATH=$(winepath -w "$program") WINEDLLOVERRIDES=${WINEDLLOVERRIDES#mscoree,} timeout 300 \
        script -qec 'wine "$POWERSHELL" -NoProfile -NonInteractive -File try.ps1' /dev/null || status=$?
    ((status == 10)) || { echo "try.ps1 ended with $status" >&2 && false; }
}

# The window's title names the job once that is open.
shows_window() {
    local window
    window=$(timeout 120 xdotool search --sync --onlyvisible --name '训练 数据.*Stepscope' | head -n1) || return
    sleep 10
    import -window root "$pictures/$1.png"
    wine taskkill /im stepscope.exe
    timeout 60 wineserver -w && [[ $window ]]
}

try_commands() {
    holds "a command's output goes through a pipe" in_cmd <<<'stepscope advisor "%DATA%" --json | findstr saving_ns'
    holds "nothing usable is status 1" in_cmd <<<$'stepscope info C:\\nothing 2>nul\nif not %errorlevel%==1 exit 1\nexit 0'
    holds "wrong usage is status 2" in_cmd <<<$'stepscope info 2>nul\nif not %errorlevel%==2 exit 1\nexit 0'
    if [[ ${POWERSHELL:-} ]]; then
        holds "PowerShell gets JSON, Chinese and the statuses" in_powershell
    else
        echo "skipped: PowerShell, as POWERSHELL is not set"
    fi
    holds "a screenshot in Chinese" wine "$program/stepscope.com" screenshot "$folder" --view timeline --language zh_CN \
        -o "$(winepath -w "$pictures/$1-screenshot.png")"
}

echo "== the installer"
program=$user/AppData/Local/Programs/Stepscope
holds "it installs silently" wine "$(ls "$checkout"/dist/Stepscope-*-setup.exe)" /S
holds "a shortcut in the Start menu" test -f "$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Stepscope.lnk"
holds "a shortcut on the desktop" test -f "$user/Desktop/Stepscope.lnk"
holds "projects are associated" has_key 'Classes\Stepscope.Project\shell\open\command'
holds "folders have Open in Stepscope" has_key 'Classes\Directory\shell\Stepscope\command'
try_commands installed
wine "$program/stepscope.exe" "$folder\\." &
holds "the window opens the folder, and closes" shows_window installed
wine "$program/uninstall.exe" /S
wineserver -w
holds "uninstalling leaves only the settings" lacks left_on_disk
for key in 'Classes\.stepscope' 'Classes\Stepscope.Project' 'Classes\Directory\shell\Stepscope' \
    'Classes\Directory\Background\shell\Stepscope' 'Microsoft\Windows\CurrentVersion\Uninstall\Stepscope'; do
    holds "and no key $key" lacks has_key "$key"
done

echo "== the zip"
unzip -q "$checkout"/dist/Stepscope-*-windows.zip -d "我的 工具"
program=$(echo "$drive/我的 工具"/Stepscope-*)
try_commands portable
wine "$program/stepscope.exe" "$folder" &
holds "the window opens the folder, and closes" shows_window portable
