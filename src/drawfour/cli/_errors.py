class UsageError(Exception):
    """Bad input: `main` prints the message on standard error and exits with status 2."""
