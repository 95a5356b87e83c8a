import time
from datetime import datetime, timedelta, timezone
from functools import cache


class SystemClock:
    def now(self) -> datetime:
        moment = time.time()
        return datetime.fromtimestamp(moment, _zone(time.localtime(moment).tm_gmtoff))


@cache
def _zone(seconds_ahead: int) -> timezone:
    return timezone(timedelta(seconds=seconds_ahead))
