"""Lets `python -m rulewright` stand in for the `rulewright` command."""

from rulewright.cli import main

if __name__ == "__main__":
    main()
