from datetime import timedelta

# With the pauses below, about a day.
MOST_ATTEMPTS = 30

# Far longer than one send can take, and short enough to wait out after a kill.
LEASE = timedelta(minutes=2)


def pause_after(attempts: int) -> timedelta:
    """One minute, then two, four and so on, up to an hour."""
    return timedelta(minutes=min(2 ** (attempts - 1), 60))
