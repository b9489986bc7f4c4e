"""Grand Tour: board games played offline and shared by link."""
