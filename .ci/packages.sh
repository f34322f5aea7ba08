# The system's programs that the tests drive.

install_packages() {
  local missing=()
  command -v chromium >/dev/null || missing+=(chromium)
  command -v chromium-headless-shell >/dev/null || missing+=(chromium-headless-shell)
  command -v redis-server >/dev/null || missing+=(redis-server)
  command -v xgettext >/dev/null || missing+=(gettext)
  compgen -G "/usr/lib/postgresql/*/bin/initdb" >/dev/null || missing+=(postgresql)
  find_compose || missing+=(docker-compose)
  ((${#missing[@]})) || return 0

  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  # Only Debian packs the headless shell on its own.
  apt-cache show chromium-headless-shell &>/dev/null || missing=("${missing[@]/%-headless-shell/}")
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >/dev/null
}

# The standalone program validates docker-compose.yml without a Docker engine.
# conda-forge's is newer than Debian's, so it comes first where micromamba is at hand.
find_compose() {
  local prefix="${XDG_CACHE_HOME:-$HOME/.cache}/roundkeeper-ci/compose"
  PATH="$PATH:$prefix/bin"
  command -v docker-compose >/dev/null && return 0
  command -v micromamba >/dev/null &&
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge docker-compose >/dev/null
}
