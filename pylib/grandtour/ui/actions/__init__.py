"""What each event of the page does to its state, by subject."""
