# shellcheck shell=bash
# Stands in for what needs root or systemd, on a host that lies under $ROOT.
set -euo pipefail

useradd() { :; }
chown() { :; }
runuser() { "${@:4}"; }
nginx() { command nginx -p "$ROOT" -c "$ROOT/nginx.conf" -e "$ROOT/nginx.log" "$@"; }

systemctl() {
	local unit=$ROOT/etc/systemd/system/chiron-mcp.service words
	case "$*" in
	daemon-reload) ;;
	'reload-or-restart nginx') nginx -g 'daemon off;' </dev/null >>"$ROOT/services.log" 2>&1 & ;;
	'enable --now chiron-mcp' | 'restart chiron-mcp')
		if [[ -n ${server:-} ]]; then
			kill "$server"
			wait "$server"
		fi
		read -ra words < <(sed -n 's/^ExecStart=//p' "$unit")
		env -i "${words[@]}" </dev/null >>"$ROOT/services.log" 2>&1 &
		server=$!
		;;
	*) return 1 ;;
	esac
}
