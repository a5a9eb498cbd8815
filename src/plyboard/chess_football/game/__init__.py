"""A match, and the computer players that users can seat in one."""
