"""`GoGame`, with its options and the superko rules."""
