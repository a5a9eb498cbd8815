"""The build hook that puts the manual into a wheel, with `llms-full.txt` made from its pages."""

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PackageManual(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        if version == "editable":
            return
        # The package is not installed yet, so this one module is run from its file.
        manual = runpy.run_path(str(Path(self.root, "src/plyboard/apps/shared/manual.py")))
        whole = Path(self.scratch.name, "llms-full.txt")
        whole.write_text(manual["whole_manual"](), "utf-8")
        pages = [f"docs/{name}.md" for name in manual["page_names"]()]
        included = build_data["force_include"]
        included[str(whole)] = "plyboard/llms-full.txt"
        for path in ["llms.txt", "README.md", *pages]:
            included[path] = f"plyboard/{path}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
