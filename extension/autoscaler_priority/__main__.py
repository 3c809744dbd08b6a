"""The entry point of the `autoscaler-priority` command."""

import gc


def main() -> None:
    # Imports make no garbage, and looking for some takes a tenth of a plan's time.
    gc.disable()
    from autoscaler_priority.cli.main import app

    gc.freeze()
    gc.enable()
    app(prog_name="autoscaler-priority")


if __name__ == "__main__":
    main()
