"""Taking in what was written on a forum: a whole round, or a passage for one composer."""
