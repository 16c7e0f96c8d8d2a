"""Installs a package of conda-forge where there is no conda. It needs py-rattler, which pip has.

usage: fetch-package.py PREFIX NAME=VERSION[=BUILD]
"""

import asyncio
import sys

import rattler


async def fetch(prefix: str, package: str) -> None:
    name, version, *build = package.split("=")
    wanted = [" ".join([name, f"{version}.*", *build])]
    records = await rattler.solve(["conda-forge"], wanted, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, prefix, show_progress=False)


asyncio.run(fetch(*sys.argv[1:]))
