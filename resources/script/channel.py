"""Makes a conda channel of downloaded packages. Arguments: the package cache, the channel's folder."""

import json
import shutil
import sys
from pathlib import Path
from typing import Any, Dict

cache, channel = Path(sys.argv[1]), Path(sys.argv[2])
indexes: Dict[str, Dict[str, Any]] = {"noarch": {}}
for path in cache.glob("**/info/repodata_record.json"):
    record = json.loads(path.read_text(encoding="utf-8"))
    name, folder = record["fn"], channel / record["subdir"]
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / name).exists():
        shutil.copy(str(path.parents[2] / name), str(folder))
    kind = "packages.conda" if name.endswith(".conda") else "packages"
    indexes.setdefault(record["subdir"], {}).setdefault(kind, {})[name] = {
        key: value for key, value in record.items() if key not in ("url", "channel")
    }
for subdir, index in indexes.items():
    (channel / subdir).mkdir(parents=True, exist_ok=True)
    (channel / subdir / "repodata.json").write_text(json.dumps({"info": {"subdir": subdir}, "packages": {}, **index}))
