"""Reviews one player's Open War, from what they could see at each pick. See docs/review.md."""
