import pytest

from common.errors import ServiceError, TransientError
from common.retry import Backoff, Retry


def failing(*errors):
    """A step that raises each of `errors` in turn, and then works."""

    async def step():
        step.calls += 1
        if step.calls <= len(errors):
            raise errors[step.calls - 1]
        return "done"

    step.calls = 0
    return step


async def test_a_transient_error_is_retried_three_times_and_no_more():
    retry = Retry(first_wait=0)
    assert await retry.call(failing(*[TransientError()] * 3)) == "done"
    with pytest.raises(TransientError):
        await retry.call(step := failing(*[TransientError()] * 4))
    assert step.calls == 4


async def test_a_permanent_error_is_not_retried():
    with pytest.raises(ServiceError):
        await Retry(first_wait=0).call(step := failing(ServiceError()))
    assert step.calls == 1


async def test_a_stream_is_retried_only_until_its_first_item():
    connect, items = failing(TransientError()), []

    async def stream():
        yield await connect()
        raise TransientError

    with pytest.raises(TransientError):
        async for item in Retry(first_wait=0).stream(stream):
            items.append(item)
    assert (items, connect.calls) == (["done"], 2)


def test_delays_double_up_to_the_limit_and_start_again_after_a_reset():
    backoff = Backoff(1, 5)
    assert [backoff.next_delay() for _ in range(5)] == [1, 2, 4, 5, 5]
    backoff.reset()
    assert backoff.next_delay() == 1


def test_jitter_shortens_delays_by_at_most_its_share():
    backoff = Backoff(2, 2, jitter=0.75)
    delays = {backoff.next_delay() for _ in range(100)}
    assert len(delays) > 1
    assert all(0.5 <= delay <= 2 for delay in delays)
