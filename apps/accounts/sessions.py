"""Django's database sessions, with the query that every request makes prepared."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from apps.common.prepared import Parameter, PreparedQuery

_SESSION = PreparedQuery(Session.objects.filter(session_key=Parameter("key")))


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, object]:
        for session in _SESSION.fetch(key=self.session_key):
            if session.expire_date > timezone.now():
                return self.decode(session.session_data)
        # Django decides what becomes of a missing or expired one.
        return super().load()
