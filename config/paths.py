"""Where the templates, styles and translations are, in a checkout and in an installed copy."""

from pathlib import Path

_CONFIG_DIR = Path(__file__).resolve().parent
_IS_INSTALLED = (_CONFIG_DIR / "templates").is_dir()
_ASSETS_DIR = _CONFIG_DIR if _IS_INSTALLED else _CONFIG_DIR.parent

TEMPLATES_DIR = _ASSETS_DIR / "templates"
STATIC_DIR = _ASSETS_DIR / "static"
LOCALE_DIR = _ASSETS_DIR / "locale"
