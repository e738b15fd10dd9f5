# The installer's test, which wine.sh reads in. Its pictures of the window go to build/wine.
new_prefix testing
drive=$work/testing/drive_c
folder='混凝土 测试'
installed=$drive/$folder
library=$drive/users/root/AppData/Local/ConcreteDesktop/library.sqlite
shortcut="$drive/users/root/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Concrete Desktop.lnk"
setup=$(ls -t dist/*-setup.exe | head -1)

expect() {
    "${@:2}" || { echo "FAILED: $1"; exit 1; }
    echo "ok  $1"
}

install() {
    in_tree wine64 "$setup" /S "$@"
}

has_association() {
    in_tree wine64 reg query 'HKCU\Software\Classes\ConcreteDesktop.Survey\shell\open\command' >/dev/null
}

# Opens a file as Explorer would, takes a picture, and closes the window.
look_at() {
    in_tree wine64 start /wait "$1" &
    local opened=$!
    timeout 120 xdotool search --sync --onlyvisible --name '^Concrete Desktop$' >/dev/null
    sleep 10
    import -window root "$work/$2.png"
    "${@:3}"
    xdotool key ctrl+q
    wait $opened
}

refuses_while_open() {
    touch "$installed/concrete-desktop-files/in use"
    install || true
    expect "no upgrade under a running program" [ -e "$installed/concrete-desktop-files/in use" ]
}

openbox >/dev/null 2>&1 &
install "/D=C:\\${folder% *}" "${folder#* }" # in two parts, because NSIS takes no quotes there
expect "installed in a Chinese path" [ -f "$installed/Concrete Desktop.exe" ]
expect "Start menu entry" [ -f "$shortcut" ]
expect "file association" has_association
expect "licences" [ -f "$installed/concrete-desktop-files/licences/LGPL-3.txt" ]
expect "self-test" in_tree wine64 "C:\\$folder\\concrete-desktop.exe" self-test

# Windows merges a user's file types with the machine's. Wine has to be helped.
in_tree wine64 reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
cp tests/fixtures/survey_v1.cdsurvey "$drive/检测 1.cdsurvey"
cp tests/fixtures/model_v1.cdmodel "$drive/模型 1.cdmodel"
look_at 'C:\检测 1.cdsurvey' survey refuses_while_open
expect "the survey is in the library" grep -q invented "$library"
before=$(sha256sum <"$library")

install
expect "the upgrade clears old files" [ ! -e "$installed/concrete-desktop-files/in use" ]
expect "the upgrade leaves the library" [ "$(sha256sum <"$library")" = "$before" ]
printf '[General]\nlanguage=zh_CN\n' >"$(dirname "$library")/preferences.ini"
look_at 'C:\模型 1.cdmodel' upgraded true
expect "the model is in the library" grep -q "Invented mixes" "$library"
before=$(sha256sum <"$library")

touch "$installed/mine.txt"
in_tree sh -c "wine64 'C:\\$folder\\Uninstall.exe' /S; wineserver -w"
expect "only the user's file is left" [ "$(ls -A "$installed")" = mine.txt ]
expect "no Start menu entry" [ ! -e "$shortcut" ]
expect "no file association" eval '! has_association'
expect "uninstalling leaves the library" [ "$(sha256sum <"$library")" = "$before" ]
