#!/usr/bin/env bash
# Builds the Windows installer under Wine and tests it: sudo packaging/wine.sh [STEP ...]
# The steps are tools, freeze, installer and test. It needs Debian, uv and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
project=$PWD work=$PWD/build/wine
mkdir -p "$work"
if [ -z "${UNDER_XVFB:-}" ]; then
    command -v debootstrap makensis xvfb-run xauth import openbox xdotool | wc -l | grep -qx 7 ||
        { apt-get update -qq && apt-get install -y -qq debootstrap nsis xvfb xauth imagemagick openbox xdotool; }
    UNDER_XVFB=1 exec xvfb-run -a -s "-screen 0 1366x768x24" -f "$work/xauth" "$0" "$@"
fi

# Runs a command in a Debian 13 tree, because Qt needs Wine 10. The project is /project there.
in_tree() {
    unshare -m sh -ec '
        root=$1/root project=$2; shift 2
        mkdir -p "$root/project" "$root/tmp/.X11-unix"
        mount -t proc proc "$root/proc"
        mount --rbind /dev "$root/dev"
        mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
        mount --bind "$project" "$root/project"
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

tools() {
    [ -x "$work/root/usr/lib/wine/wine64" ] ||
        debootstrap --variant=minbase --include=wine64,wine,fonts-wqy-microhei,fonts-liberation \
            trixie "$work/root" ${DEBIAN_MIRROR:-} >"$work/debootstrap.log"
    rm -rf "$work/python"
    micromamba create -q -y -p "$work/python" --platform win-64 --override-channels -c conda-forge python=3.11
    rm -rf "$work/python/lib" "$work/python/bin"
    uv pip install -q --python-platform x86_64-pc-windows-msvc --python-version 3.11 --only-binary :all: \
        --target "$work/python/Lib/site-packages" -r packaging/requirements.txt -r packaging/requirements-build.txt
    new_prefix building
}

freeze() {
    prefix=building
    in_tree WINEPATH='Z:\project\build\wine\python;Z:\project\build\wine\python\Library\bin' \
        wine64 build/wine/python/python.exe -m PyInstaller --noconfirm --log-level WARN packaging/app.spec
}

installer() {
    LANG=C.UTF-8 makensis -V2 packaging/installer.nsi
    du -m dist/*.exe
}

test() {
    source packaging/wine/test.sh
}

[ $# -gt 0 ] || set -- tools freeze installer test
for step; do
    echo "== $step"
    "$step"
done
