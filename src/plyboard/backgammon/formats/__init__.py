"""The `.mat` and `.sugoroku` transcripts, and the text of a position that is being set up."""
