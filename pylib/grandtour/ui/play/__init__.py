"""A match at this device: who may do what, and what each action leads to."""
