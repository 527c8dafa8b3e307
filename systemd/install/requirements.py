"""Print a pyproject.toml's dependencies, the voice's too, but for PySide6: eglfs needs the system's own."""

import sys
import tomllib
from pathlib import Path

project = tomllib.loads(Path(sys.argv[1]).read_text("utf-8"))["project"]
for requirement in (*project["dependencies"], *project.get("optional-dependencies", {}).get("voice", ())):
    if not requirement.lower().startswith("pyside6"):
        print(requirement)
