#!/usr/bin/env bash
# Builds the Windows installer under Wine and tests it: sudo packaging/wine.sh [STEP ...]
# The steps are tools, suite, freeze, installer, test and upgrade. It needs Debian, uv and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
project=$PWD work=$PWD/build/wine
python=build/wine/python
version=$(sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)
setup=dist/concrete-desktop-$version-setup.exe
most_bytes=80000000
mkdir -p "$work"
if [ -z "${UNDER_XVFB:-}" ]; then
    command -v debootstrap makensis xvfb-run xauth import openbox xdotool | wc -l | grep -qx 7 ||
        { apt-get update -qq && apt-get install -y -qq debootstrap nsis xvfb xauth imagemagick openbox xdotool; }
    UNDER_XVFB=1 exec xvfb-run -a -s "-screen 0 1366x768x24" -f "$work/xauth" "$0" "$@"
fi

# Runs a command in a Debian 13 tree, because Qt needs Wine 10. The project is /project there,
# with the tests' reference data beside it.
in_tree() {
    unshare -m sh -ec '
        root=$1/root project=$2; shift 2
        mkdir -p "$root/project" "$root/tmp/.X11-unix"
        mount -t proc proc "$root/proc"
        mount --rbind /dev "$root/dev"
        mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
        mount --bind "$project" "$root/project"
        if [ -d "$project/../shared" ]; then
            mkdir -p "$root/shared"
            mount --bind -o ro "$project/../shared" "$root/shared"
        fi
        exec chroot "$root" env -i -C /project "$@"' - "$work" "$project" \
        PATH=/usr/lib/wine:/usr/bin:/bin HOME=/root LANG=C.UTF-8 DISPLAY="$DISPLAY" WINEDEBUG=-all \
        XAUTHORITY=/project/build/wine/xauth WINEPREFIX="/project/build/wine/$prefix" \
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b" \
        "$@" </dev/null 2>&1 | cat
}

new_prefix() {
    prefix=$1
    rm -rf "${work:?}/$prefix"
    in_tree sh -c 'wine64 wineboot -i &&
        wine64 reg add "HKCU\Software\Wine\Fonts\Replacements" /v SimSun /d "WenQuanYi Micro Hei" &&
        wineserver -w'
    # NumPy calls crealf, which Wine's own C library lacks.
    cp "$work/python/ucrtbase.dll" "$work/$prefix/drive_c/windows/system32/"
}

# new_python FOLDER SOURCE: Windows' Python, with the packages that this source was tested with.
new_python() {
    local library unpacked
    rm -rf "$1"
    micromamba create -q -y -p "$project/$1" --platform win-64 --override-channels -c conda-forge python=3.11
    rm -rf "${1:?}/lib" "${1:?}/bin"
    for library in bzip2 libexpat libffi liblzma libzlib ucrt vc14_runtime; do
        unpacked=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$1/conda-meta/$library"-*.json)
        find "$unpacked/info/licenses" -type f ! -iname '*.docx' ! -iname '*.rtf' \
            -exec cat {} + >"$1/LICENSE_$library.txt"
    done
    uv pip install -q --python-platform x86_64-pc-windows-msvc --python-version 3.11 --only-binary :all: \
        --target "$1/Lib/site-packages" \
        -r "$2/packaging/requirements.txt" -r "$2/packaging/requirements-build.txt"
}

# run_python FOLDER SOURCE ARGUMENT ...: that Python, in that source's folder and importing from it.
run_python() {
    local python=Z:/project/$1
    in_tree env -C "$2" WINEPATH="$python;$python/Library/bin" PYTHONPATH=. \
        wine64 "$python/python.exe" "${@:3}"
}

# freeze_source PYTHON SOURCE
freeze_source() {
    prefix=building
    run_python "$1" "$2" -m PyInstaller --noconfirm --log-level WARN packaging/app.spec
}

# pack_source SOURCE
pack_source() {
    LANG=C.UTF-8 makensis -V2 "$1/packaging/installer.nsi"
}

tools() {
    [ -x "$work/root/usr/lib/wine/wine64" ] ||
        debootstrap --variant=minbase --include=wine64,wine,fonts-wqy-microhei,fonts-liberation \
            trixie "$work/root" ${DEBIAN_MIRROR:-} >"$work/debootstrap.log"
    new_python $python .
    new_prefix building
}

suite() {
    prefix=building
    run_python $python . -m pytest -q -p no:cacheprovider ${TESTS:-}
}

freeze() {
    freeze_source $python .
}

installer() {
    pack_source .
    local bytes
    bytes=$(stat -c %s "$setup")
    echo "$setup: $bytes bytes"
    [ "$bytes" -lt $most_bytes ] || { echo "FAILED: it must be under $most_bytes"; exit 1; }
}

test() {
    source packaging/wine/installing.sh
    source packaging/wine/test.sh
}

upgrade() {
    source packaging/wine/installing.sh
    source packaging/wine/upgrade.sh
}

[ $# -gt 0 ] || set -- tools suite freeze installer test upgrade
for step; do
    echo "== $step"
    "$step"
done
