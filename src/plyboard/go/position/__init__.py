"""`GoPosition`, and the actions that it takes besides moves."""
