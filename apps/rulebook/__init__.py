"""The pages on which a campaign's rule book is read, edited, imported and exported."""
