#!/bin/sh
# Usage, in an empty directory: supervisor.sh BINDIR PROGRAM [ARGUMENT...]
#
# Runs PROGRAM to create ./data, then one pg_ctl action for each line of input,
# and prints the exit status of each. Input ends when the owner does, even if it
# is killed; the server is then stopped and the directory removed.
bin=$1 program=$2 dir=$PWD
shift 2

clean_up() {
	"$bin/pg_ctl" stop --pgdata=data --mode=immediate >/dev/null 2>&1
	cd / && rm -rf "$dir"
}
trap clean_up EXIT
trap exit HUP INT TERM PIPE

printf '%s\n' "$PGPASSWORD" >password
"$bin/$program" "$@" </dev/null >>log 2>&1
echo $?
while read -r action; do
	"$bin/pg_ctl" "$action" --pgdata=data --mode=fast --wait --silent </dev/null >>log 2>&1
	echo $?
done
