"""The `tossup` command."""

import sys


def main() -> int:
    """Run the command, and return its exit status."""
    try:
        # The import is inside the try, since Ctrl-C can come during an import too.
        from tossup.cli.main import run_command

        return run_command(sys.argv[1:])
    except (KeyboardInterrupt, RuntimeError) as error:
        # Python 3.11 wraps a Ctrl-C that lands while a class is being built.
        if isinstance(error.__cause__ or error, KeyboardInterrupt):
            return 130
        raise


if __name__ == "__main__":
    sys.exit(main())
