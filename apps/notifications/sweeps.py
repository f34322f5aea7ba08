from apps.common.background import Lane, sweep
from apps.notifications.chats.delivery import send_due_messages
from apps.notifications.mail import send_due_mail
from apps.notifications.password_resets import send_due_resets

sweep(Lane.MAIL)(send_due_resets)
sweep(Lane.MAIL)(send_due_mail)
sweep(Lane.CHATS)(send_due_messages)
