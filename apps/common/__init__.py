"""What every app shares: keys, numbers, form fields, refusals and the page frame."""
