from common.retry import Backoff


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
