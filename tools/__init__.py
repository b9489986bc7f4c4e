"""What only a checkout needs: none of it is in the wheel."""
