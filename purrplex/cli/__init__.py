"""The `purrplex` command: the only part that touches files, sockets or third-party packages."""
