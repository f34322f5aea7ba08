"""What spans everything: whose move it is, the sample fights, leaving for good."""
