import threading

from apps.notifications.smtp import check_mail_server


def start_mail_check() -> None:
    """In a thread of its own: a mail server that is silent or down must not keep the site down."""
    threading.Thread(target=check_mail_server, name="mail check", daemon=True).start()
