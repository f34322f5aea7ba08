"""The thread and the composer: prose, declarations, drafts and revisions."""
