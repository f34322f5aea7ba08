"""The ways in which a service or an access function says no."""


class RefusedError(Exception):
    """The change can't be made. The message is translated, and tells the user why."""

    # What was typed into a form that can no longer be drawn, to be given back.
    words = ""


class StaleError(RefusedError):
    """The form was made from a version that has since been changed."""


class SignInNeededError(Exception):
    """An anonymous visitor asked for something that isn't public, or doesn't exist."""
