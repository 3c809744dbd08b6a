"""The entry point of the `autoscaler-priority` command."""

import gc
import os


def main() -> None:
    # Or pydantic reads the metadata of every installed package, to look for plugins that we do not want.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # Imports make no garbage, and looking for some takes a tenth of a plan's time.
    gc.disable()
    from autoscaler_priority.cli.main import app

    gc.freeze()
    gc.enable()
    app(prog_name="autoscaler-priority")


if __name__ == "__main__":
    main()
