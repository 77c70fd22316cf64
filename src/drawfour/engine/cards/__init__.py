"""What a card is, and how a deck is built from an edition and its options."""
