# What the tests of the installer share. Each has a new prefix, and leaves pictures in build/wine.
new_prefix testing
drive=$work/testing/drive_c
folder='混凝土 测试'
installed=$drive/$folder
home=$drive/users/root/AppData/Local/ConcreteDesktop
library=$home/library.sqlite
openbox >/dev/null 2>&1 &

expect() {
    "${@:2}" || { echo "FAILED: $1"; exit 1; }
    echo "ok  $1"
}

# install_first SETUP
install_first() {
    # The folder is in two parts, because NSIS takes no quotes there.
    in_tree wine64 "$1" /S "/D=C:\\${folder% *}" "${folder#* }"
}

install_again() {
    in_tree wine64 "$setup" /S
}

# with_window FILE COMMAND ...: opens the file as Explorer would, runs the command, and quits.
with_window() {
    in_tree wine64 start /wait "$1" &
    local opened=$!
    timeout 180 xdotool search --sync --onlyvisible --name 'Concrete Desktop$' >/dev/null
    "${@:2}"
    xdotool key ctrl+q
    expect "the window closes" timeout 60 tail --pid=$opened -f /dev/null
    wait $opened
    expect "no error is logged" [ ! -s "$home/concrete-desktop.log" ]
}

picture() {
    sleep 10
    import -window root "$work/$1.png"
}
