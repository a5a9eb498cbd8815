"""The parts of `scripts/build_site.py`.

The site is laid out like the repository. `docs/go.md` is published as it is, with `docs/go.html`
beside it, so the relative links of the Markdown and of `llms.txt` work unchanged.
"""

import sys
from pathlib import Path

# The build draws the examples, which are not installed with plyboard.
sys.path.append(str(Path(__file__).resolve().parents[2]))
