import subprocess

import pytest

from tests.operations.services.conftest import require
from tests.operations.services.processes import wait_for

pytestmark = pytest.mark.services


def test_the_queue_takes_only_a_certificate_that_it_trusts(install, tmp_path):
    require("redis-server")
    require("openssl")
    key, certificate, pulse = tmp_path / "key.pem", tmp_path / "cert.pem", tmp_path / "pulse"
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        ["openssl", *request.split(), "-keyout", key, "-out", certificate],
        check=True,
        capture_output=True,
    )
    install.start_redis(
        *("--port", "0", "--tls-port", str(install.redis_port), "--tls-auth-clients", "no"),
        *("--tls-cert-file", certificate, "--tls-key-file", key),
    )
    address = f"rediss://127.0.0.1:{install.redis_port}/0"

    wary = install.start("worker", REDIS_URL=address)
    install.start("worker", "--pulse", pulse, REDIS_URL=f"{address}?ssl_ca_certs={certificate}")
    wary.says("certificate verify failed")
    wait_for(pulse.exists, "the worker that trusts the certificate to take a task")
