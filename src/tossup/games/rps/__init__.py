"""Rock, paper, scissors, with the ladder and the challenge."""
