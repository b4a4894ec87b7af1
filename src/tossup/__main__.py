"""The `tossup` command."""

import sys


def main() -> int:
    """Run the command, and give its exit status."""
    try:
        from tossup import cli  # Within the try, since Ctrl-C can come during an import too.

        return cli.main(sys.argv[1:])
    except (KeyboardInterrupt, RuntimeError) as error:
        # Python 3.11 wraps a Ctrl-C that lands while a class is being built.
        if isinstance(error.__cause__ or error, KeyboardInterrupt):
            return 130
        raise


if __name__ == "__main__":
    sys.exit(main())
