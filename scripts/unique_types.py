"""Fails if two headers define a type of one name in one namespace.

The linker would silently give both the same destructor and containers. Usage: unique_types.py FILE...
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

DEFINITION = re.compile(r"^(?:struct|class|enum class) (\w+)(?: final)? [:{]", re.MULTILINE)
NAMESPACE = re.compile(r"^namespace ([\w:]+) \{", re.MULTILINE)


def main(paths: list[str]) -> int:
    headers: dict[str, list[str]] = defaultdict(list)
    for path in (path for path in paths if path.endswith(".h")):
        text = Path(path).read_text(encoding="utf-8")
        for definition in DEFINITION.finditer(text):
            namespace = NAMESPACE.findall(text, 0, definition.start())[-1:]
            headers["::".join([*namespace, definition[1]])].append(path)
    repeated = {name: places for name, places in headers.items() if len(places) > 1}
    for name, places in repeated.items():
        print(f"{name} is defined in {' and '.join(places)}; rename one", file=sys.stderr)
    return 1 if repeated else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
