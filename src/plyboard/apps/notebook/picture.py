"""The picture that stands for a widget where no kernel runs, as in a saved or exported notebook."""

from __future__ import annotations

import base64

from IPython.display import DisplayHandle


class Picture:
    """An output of its own, which the widget hides for as long as it shows a board.

    As a part of the widget's output it would not do: JupyterLab never falls back from a widget
    whose kernel has gone to another form of the same output.
    """

    def __init__(self, css_class: str) -> None:
        self._css_class = css_class
        self._output = DisplayHandle(css_class)  # type: ignore[no-untyped-call]
        self.is_displayed = False

    def display(self, svg: str) -> None:
        """Add the picture to the running cell."""
        self._output.display(self._forms(svg), raw=True)  # type: ignore[no-untyped-call]
        self.is_displayed = True

    def update(self, svg: str) -> None:
        """Replace the picture, in every cell that has it."""
        self._output.update(self._forms(svg), raw=True)  # type: ignore[no-untyped-call]

    def _forms(self, svg: str) -> dict[str, str]:
        """The HTML can be hidden, and shows in an untrusted notebook. The SVG is for print."""
        address = f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"
        html = f'<img class="{self._css_class}" alt="The board" src="{address}">'
        return {"text/html": html, "image/svg+xml": svg}
