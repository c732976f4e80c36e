"""Runs the Pulumi program in the working directory, as Pulumi's Python host does."""

import asyncio
import os
import runpy
import sys

import pulumi.runtime


def program() -> None:
    runpy.run_path("__main__.py", run_name="__main__")


async def main() -> None:
    environment = os.environ
    pulumi.runtime.configure(
        pulumi.runtime.Settings(
            organization=environment["PULUMI_ORGANIZATION"],
            project=environment["PULUMI_PROJECT"],
            stack=environment["PULUMI_STACK"],
            root_directory=environment["PULUMI_ROOT_DIRECTORY"],
            monitor=environment["PULUMI_MONITOR"],
            engine=environment["PULUMI_ENGINE"],
            parallel=int(environment["PULUMI_PARALLEL"]),
            dry_run=environment["PULUMI_DRY_RUN"] == "true",
        )
    )
    sys.path.insert(0, os.getcwd())
    await pulumi.runtime.run_in_stack(program)


asyncio.run(main())
