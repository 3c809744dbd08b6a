"""A stand-in for gardenlogin, the credential plugin in gardenctl's kubeconfigs. Run it as a script.

Like the original, it finds the shoot in KUBERNETES_EXEC_INFO. It answers with the status in the file that ANSWER
names, and leaves the request beside that file.
"""

import json
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    request, answer = json.loads(os.environ["KUBERNETES_EXEC_INFO"]), Path(os.environ["ANSWER"])
    answer.with_suffix(".request").write_text(json.dumps(request))
    cluster = request["spec"].get("cluster") or sys.exit("Error: cluster must be specified")
    shoot = (cluster["config"] or {}).get("shootRef") or sys.exit("Error: name must be specified")
    print(f"Log in to {shoot['name']}:", file=sys.stderr, flush=True)
    status = json.loads(answer.read_text()) | ({"token": input()} if request["spec"]["interactive"] else {})
    print(json.dumps({"apiVersion": request["apiVersion"], "kind": "ExecCredential", "status": status}))
