"""Spreading tasks over processes of our own or over any executor, for matches and exports."""
