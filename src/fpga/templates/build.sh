# Builds @BITSTREAM@ again from the files in this folder: sh build.sh
set -eu
cd "$(dirname "$0")"

# step OVERRIDE TOOL YOWASP_TOOL ARGUMENT...
step() {
    program=${1:-$(command -v "$2" || command -v "$3" || echo "$2")}
    log=$2.log
    shift 3
    echo "$program $*"
    "$program" "$@" >"$log" 2>&1 || { tail -n 20 "$log" >&2; exit 2; }
}

rm -f @BITSTREAM@
