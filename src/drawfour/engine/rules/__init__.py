"""Options, rulebooks, cards of one's own and rules files."""
