"""The `tossup` command."""

import sys


def main() -> int:
    """Run the command, and give its exit status."""
    try:
        from tossup import cli  # Within the try, since Ctrl-C can come during an import too.

        return cli.main(sys.argv[1:])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
