"""Check every part, and say how to fix what is wrong.

It plays a short hiss. It never moves the head, downloads a model or makes a billed request.
"""

import argparse
import os
import ssl
from pathlib import Path

import httpx

from cli.doctor.checks import plan
from cli.doctor.findings import FindingStatus, run_checks
from cli.options import add_json, local_time, print_json
from common.health import Health
from conf.keys import Keys
from conf.settings import Settings
from runtime.data_folder import data_folder, make_private

_TIMEOUT = 45.0  # Seconds: enough for a Raspberry Pi to load the models.
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def configure(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(args: argparse.Namespace, settings: Settings) -> None:
    make_private(settings.data_dir)
    daemon = _daemon_health(settings) if _is_running(settings) else None
    has_failed = False
    for name, finding in run_checks(plan(settings, Keys(), local_time(), daemon), _TIMEOUT):
        has_failed |= finding.status is FindingStatus.FAILED
        if args.json:
            print_json({"check": name, "status": finding.status, "detail": finding.detail})
        else:
            print(f"{finding.status:<9}{name:<13}{finding.detail}", flush=True)
    if has_failed:
        os._exit(1)  # A check may be stuck in a driver, whose clean-up would then hang too.


def _is_running(settings: Settings) -> bool:
    if not os.access(settings.data_dir / "robotd.lock", os.W_OK):  # Asking would make the file.
        return False
    with data_folder(settings.data_dir) as is_free:
        return not is_free


def _daemon_health(settings: Settings) -> dict[str, Health]:
    """Empty if the daemon cannot be asked, as while it starts."""
    server = settings.server
    url = httpx.URL(
        scheme="https" if server.tls_certificate else "http",
        host=_LOOPBACK.get(server.host, server.host),
        port=server.port,
        path="/api/status",
    )
    try:
        secret = server.token and server.token.get_secret_value()
        token = secret or (settings.data_dir / "token").read_text("utf-8-sig").strip()
        answer = httpx.get(
            url,
            headers={"Authorization": f"Bearer {token}"},
            verify=_tls_context(server.tls_certificate),
            trust_env=False,  # The token is for this machine, and no proxy.
        )
        parts = answer.raise_for_status().json()["parts"]
        return {name: Health(part["backend"], part["fault"]) for name, part in parts.items()}
    except (OSError, httpx.HTTPError):
        return {}


def _tls_context(certificate: Path | None) -> ssl.SSLContext:
    """Trust the daemon's own certificate, under whatever name it was issued."""
    context = ssl.create_default_context(cafile=certificate)
    context.check_hostname = False
    context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    return context
