"""The page without a browser: its state, the reducer from events, and screens as markup."""
