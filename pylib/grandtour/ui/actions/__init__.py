"""What each action of the player, and each event, does to the state. By subject."""
