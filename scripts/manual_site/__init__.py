"""The parts of `scripts/build_site.py`.

The site is laid out like the repository. `docs/go.md` is published as it is, with `docs/go.html`
beside it, so the relative links of the Markdown and of `llms.txt` work unchanged.
"""
