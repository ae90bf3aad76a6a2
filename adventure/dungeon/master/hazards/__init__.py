"""What harms the player besides creatures, and what follows a death."""
