"""The `.mat` and `.sugoroku` transcripts of matches."""
