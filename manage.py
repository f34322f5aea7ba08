#!/usr/bin/env python
"""Django's usual entry point. It is the `roundkeeper` command under another name."""

from config.cli import main

if __name__ == "__main__":
    main()
