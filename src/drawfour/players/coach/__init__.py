"""What the coach makes of a round: a review, or one tip."""
