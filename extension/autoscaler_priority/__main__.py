from autoscaler_priority.cli.main import main

main()
