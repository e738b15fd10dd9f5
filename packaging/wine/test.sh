# Installs the new release, uses it, installs it again, and uninstalls it.
shortcut="$drive/users/root/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Concrete Desktop.lnk"

has_association() {
    in_tree wine64 reg query 'HKCU\Software\Classes\ConcreteDesktop.Survey\shell\open\command' >/dev/null
}

while_the_survey_is_open() {
    picture survey
    touch "$installed/concrete-desktop-files/in use"
    install_again || true
    expect "no upgrade under a running program" [ -e "$installed/concrete-desktop-files/in use" ]
    expect "a second start hands its file over" in_tree wine64 start /wait 'C:\模型 1.cdmodel'
    picture model
}

install_first "$setup"
expect "installed in a Chinese path" [ -f "$installed/Concrete Desktop.exe" ]
expect "Start menu entry" [ -f "$shortcut" ]
expect "file association" has_association
expect "licences" [ -f "$installed/concrete-desktop-files/licences/LGPL-3.txt" ]
expect "the manual and its pictures" diff -r docs "$installed/concrete-desktop-files/concrete_desktop/docs"
expect "self-test" in_tree wine64 "C:\\$folder\\concrete-desktop.exe" self-test

# Windows merges a user's file types with the machine's. Wine has to be helped.
in_tree wine64 reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f
cp tests/fixtures/survey_v1.cdsurvey "$drive/检测 1.cdsurvey"
cp tests/fixtures/model_v1.cdmodel "$drive/模型 1.cdmodel"
with_window 'C:\检测 1.cdsurvey' while_the_survey_is_open
expect "the survey is in the library" grep -q invented "$library"
expect "the model is in the library" grep -q "Invented mixes" "$library"
before=$(sha256sum <"$library")

install_again
expect "installing again clears old files" [ ! -e "$installed/concrete-desktop-files/in use" ]
expect "installing again leaves the library" [ "$(sha256sum <"$library")" = "$before" ]

touch "$installed/mine.txt"
in_tree sh -c "wine64 'C:\\$folder\\Uninstall.exe' /S; wineserver -w"
expect "only the user's file is left" [ "$(ls -A "$installed")" = mine.txt ]
expect "no Start menu entry" [ ! -e "$shortcut" ]
expect "no file association" eval '! has_association'
expect "uninstalling leaves the library" [ "$(sha256sum <"$library")" = "$before" ]
