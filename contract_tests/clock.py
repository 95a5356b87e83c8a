class ClockContract:
    """Needs the fixture `clock`."""

    def test_the_time_has_a_zone(self, clock):
        assert clock.now().utcoffset() is not None

    def test_time_does_not_run_backwards(self, clock):
        times = [clock.now() for _ in range(50)]
        assert times == sorted(times)
