"""The connection to a Dask cluster."""

import contextlib
import logging
from collections.abc import Iterator
from concurrent.futures import Executor

from solvers.errors import InputError
from solvers.text import Text


@contextlib.contextmanager
def connect_cluster(address: str, timeout_seconds: float = 10) -> Iterator[tuple[Executor, int]]:
    """Yield the cluster's executor and thread count. Dask itself retries the runs of a dead worker."""
    try:
        from distributed import Client
        from distributed.comm import resolve_address
        from distributed.utils import silence_logging_cmgr
    except ImportError as error:
        message = Text("A cluster needs Dask, which is not installed. Install annealab[cluster].")
        raise InputError(message) from error
    if not address.strip():  # Dask would start a local cluster.
        raise InputError(Text("Enter the address of the Dask scheduler, such as tcp://HOST:8786."))
    _check_tls_settings(address.strip())
    try:
        resolve_address(address.strip())  # Given a malformed address, Client blocks the process at exit.
        client = Client(address.strip(), timeout=timeout_seconds, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        message = Text("No Dask scheduler responds at {address}: {cause}", address=address, cause=str(error))
        raise InputError(message) from error
    # Dask logs a lost scheduler as a traceback, whereas ClusterExecutor reports it in one message.
    with silence_logging_cmgr(logging.CRITICAL), client:
        try:
            client.wait_for_workers(1, timeout=timeout_seconds)
        except TimeoutError as error:
            message = Text("The Dask scheduler at {address} has no workers.", address=address)
            raise InputError(message) from error
        yield client.get_executor(pure=False), sum(client.nthreads().values())


def _check_tls_settings(address: str) -> None:
    """Dask rejects these mismatches too, but leaves a client that blocks the process at exit."""
    from distributed import Security

    security, scheme = Security(), address.rpartition("://")[0] or "tcp"
    if scheme == "tls" and not (security.tls_ca_file and security.tls_client_cert):
        raise InputError(
            Text(
                "{address} needs a CA file and a client certificate in Dask's TLS settings.", address=address
            )
        )
    if scheme == "tcp" and security.require_encryption:
        raise InputError(Text("Dask's settings require encryption, so the address must begin with tls://."))
