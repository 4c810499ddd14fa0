#!/bin/sh
# Starts the bundle's server for this machine. A manifest cannot choose by processor.
set -eu
system=$(uname -s | tr '[:upper:]' '[:lower:]')
case $(uname -m) in
arm64 | aarch64) processor=arm64 ;;
x86_64) processor=amd64 ;;
*) processor=$(uname -m) ;;
esac
server=$(dirname "$0")/$system/$processor/chiron-mcp
if [ ! -f "$server" ]; then
	echo "This bundle has no server for $system/$processor. Ask for one that is made with that --platform." >&2
	exit 1
fi
# Some clients drop the archive's file modes when they unpack it.
[ -x "$server" ] || chmod u+x "$server"
exec "$server" "$@"
