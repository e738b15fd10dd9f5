# Installs release 0.2.0, fills its library, and installs the new release over it.
old_commit=9cb8ce2
old=build/wine/0.2.0
old_setup=$old/dist/concrete-desktop-0.2.0-setup.exe
program="C:\\$folder\\Concrete Desktop.exe"
record=C:/recorded.json

build_old_release() {
    rm -rf $old
    mkdir $old
    git archive $old_commit | tar -x -C $old
    new_python $old/python $old
    freeze_source $old/python $old
    pack_source $old
    prefix=testing
}

picture_each_tab() {
    picture after-upgrade
    for tab in 0 1 2 3 4 5 6; do
        xdotool key ctrl+$tab
        picture after-upgrade-$tab
    done
}

holds_only_the_new_files() {
    diff -r -q -x Uninstall.exe dist/app "$installed"
}

[ -f $old_setup ] || build_old_release
install_first $old_setup
expect "0.2.0 fills its library" \
    run_python $old/python $old Z:/project/packaging/wine/fill_old_library.py $record
with_window "$program" picture before-upgrade
before=$(sha256sum <"$library")

install_again
expect "the folder holds the new files, and no old ones" holds_only_the_new_files
expect "the upgrade leaves the library" [ "$(sha256sum <"$library")" = "$before" ]
with_window "$program" picture_each_tab
expect "the library opens whole" \
    run_python $python . packaging/wine/check_upgraded_library.py $record
