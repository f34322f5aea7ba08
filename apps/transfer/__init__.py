"""Campaigns and rule books as files. docs/export-format.md describes them.

A file is untrusted. `unpacking` opens it, `files` decodes it, `upgrades` brings an old one up to
date, `records` gives its shape, `references` checks that its parts fit together, and `rehearsal`
tries what was written before anyone can see it.

Its one model, `Job`, is in `apps.archive.models`, where it was released.
"""
