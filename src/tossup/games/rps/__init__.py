"""Rock, paper, scissors, and the challenge."""
