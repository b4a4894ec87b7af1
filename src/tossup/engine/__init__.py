"""What a game must offer, and the sitting that both front ends play it in. Not public."""
