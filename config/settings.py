"""The settings that every install shares. What an operator sets is in server_settings.py."""

import django_stubs_ext
from csp.constants import NONE, SELF

from config.paths import LOCALE_DIR, STATIC_DIR, TEMPLATES_DIR
from config.server_settings import *  # noqa: F403
from config.server_settings import DATA_DIR

# Lets Django's classes take type arguments at run time, as in ModelForm[Campaign].
django_stubs_ext.monkeypatch()

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

INSTALLED_APPS = [
    "apps.operations",
    "apps.home",
    "apps.transfer",
    "apps.archive",
    "apps.resolution",
    "apps.posts",
    "apps.rolls",
    "apps.scenes",
    "apps.rulebook",
    "apps.characters",
    "apps.notifications",
    "apps.campaigns",
    "apps.pictures",
    "apps.accounts",
    "apps.common",
    "allauth",
    "allauth.account",
    "django_htmx",
    "template_partials",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "apps.common.middleware.keep_private",
    "csp.middleware.CSPMiddleware",
    "apps.posts.middleware.answer_idle_polls",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "apps.operations.limits.SizeLimitMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "apps.accounts.middleware.forget_after_sign_out",
    "apps.accounts.middleware.follow_preferences",
    "apps.common.middleware.refuse_nul",
    "apps.operations.limits.RateLimitMiddleware",
    # Below whatever may save a session.
    "apps.common.middleware.read_one_state",
    "apps.common.middleware.RefusalMiddleware",
    "apps.home.middleware.DeletedMeanwhileMiddleware",
]

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Accounts

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"

from config.account_settings import *  # noqa: E402, F403

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [TEMPLATES_DIR],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "apps.common.templatetags.common",
                "apps.pictures.templatetags.pictures",
            ],
        },
    }
]
FORM_RENDERER = "apps.common.forms.Renderer"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [STATIC_DIR]
WHITENOISE_USE_FINDERS = True
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "apps.common.storage.StaticStorage"},
}
FILE_UPLOAD_PERMISSIONS = 0o600
FILE_UPLOAD_DIRECTORY_PERMISSIONS = 0o700

# The most that any view takes besides files. Most take less: see `apps.common.limits`.
DATA_UPLOAD_MAX_MEMORY_SIZE = 5 * 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "https:", "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "frame-ancestors": [NONE],
        "form-action": [SELF],
    }
}

# Languages and time

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ru", "Русский"), ("it", "Italiano")]
LOCALE_PATHS = [LOCALE_DIR]
TIME_ZONE = "UTC"
