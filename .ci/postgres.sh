# A throwaway PostgreSQL on a free loopback port. `start_postgres` sets $postgres_url.

postgres_dir=""

# PostgreSQL refuses to run as root.
postgres_tool() {
  local tool
  tool="$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)/$1"
  shift
  if ((EUID == 0)); then
    (cd / && runuser -u postgres -- "$tool" "$@")
  else
    "$tool" "$@"
  fi
}

start_postgres() {
  local port
  port="$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')"
  postgres_dir="$(mktemp -d /tmp/roundkeeper-postgres.XXXXXX)"
  ((EUID != 0)) || chown postgres "$postgres_dir"
  postgres_tool initdb --pgdata "$postgres_dir" --username postgres --auth trust \
    --encoding UTF8 --locale C.UTF-8 --no-sync >/dev/null
  postgres_tool pg_ctl start --pgdata "$postgres_dir" --wait --silent --log "$postgres_dir/log" \
    --options "-p $port -k $postgres_dir -c listen_addresses=127.0.0.1 -c fsync=off"
  postgres_url="postgres://postgres@127.0.0.1:$port/postgres"
}

stop_postgres() {
  [[ -n "$postgres_dir" ]] || return 0
  postgres_tool pg_ctl stop --pgdata "$postgres_dir" --mode immediate --silent || true
  rm -rf "$postgres_dir"
}
