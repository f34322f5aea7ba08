"""What the reader finds in a text, as rows of the form and as offers beside them."""
