"""`spinlight doctor`: reports on a Pico's health, and exits 1 if something needs putting right."""

import argparse

from spinlight_host.device import diagnosis, discovery, link


def add_arguments(parser: argparse.ArgumentParser) -> None:
    discovery.add_port_argument(parser)


def run(args: argparse.Namespace) -> int:
    with link.connect(args.port or discovery.running_pico()) as line:
        findings = diagnosis.examine(line)
    lines = [f"{name:<15}{fact}" for name, fact in findings.facts.items()]
    if findings.crash_log:
        lines += ["", *findings.crash_log.splitlines()]
    lines += ["", "To put right:" if findings.problems else "Nothing to put right."]
    lines += [f"  {problem}" for problem in findings.problems]
    for text in lines:
        print("".join(letter if letter.isprintable() else "?" for letter in text))
    return 1 if findings.problems else 0
