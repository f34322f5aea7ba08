"""One composer for each thing that can be written."""
