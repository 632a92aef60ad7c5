"""Installs the programs that the tests drive, where they are missing.

Given the argument `webkit`, it installs what `make test-webkit` needs instead.
"""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import sync_playwright

from tests.support.chromium import HEADLESS_SHELL, find
from tests.support.other_browsers import firefox, webkit

# Debian's. Elsewhere, any Chromium that is installed will do, or else Playwright fetches its own.
PACKAGES = {HEADLESS_SHELL: "chromium-headless-shell", "soffice": "libreoffice-calc"}
WEBKIT_PACKAGES = {webkit.DRIVER: "webkit2gtk-driver", "xvfb-run": "xvfb", "xauth": "xauth"}


def install_with_apt(*packages):
    if not shutil.which("apt-get"):
        return False
    # -n, so that a user with no rights is passed over instead of being asked for a password.
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    script = (
        f"apt-get update -q && apt-get install -qy --no-install-recommends {' '.join(packages)}"
    )
    command = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", script]
    return bool(shutil.which(command[0])) and subprocess.run(command).returncode == 0


def install_missing(packages):
    """Says whether every program is there afterwards."""
    missing = [package for program, package in packages.items() if not shutil.which(program)]
    # Apt installs none of them if it does not know one.
    return not missing or install_with_apt(*missing) or all([*map(install_with_apt, missing)])


def install_for_the_suite():
    install_missing(PACKAGES)
    with sync_playwright() as playwright:
        if not find(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    if not (firefox.find() or install_with_apt("firefox-esr")):
        sys.exit(firefox.MISSING)


if __name__ == "__main__":
    if sys.argv[1:] != ["webkit"]:
        install_for_the_suite()
    elif not install_missing(WEBKIT_PACKAGES):
        sys.exit(webkit.MISSING)
