from functools import partial

from support.command import reply_to
from support.first_day import first_day
from support.markers import secrets_in, texts_under
from support.page_servers import myfolks_web


def test_from_set_up_to_undo_and_nothing_is_left_in_the_clear(new_tab, home):
    with myfolks_web(home) as server:
        tab = new_tab(server.url)
        first_day(tab, partial(reply_to, home))
    assert tab.errors == []
    assert "token" not in tab.page.url
    assert [url for url in tab.urls if not url.startswith(f"{server.origin}/")] == []
    assert len(server.log.read_text().splitlines()) == 1
    assert [name for name, text in texts_under(home.parent) if secrets_in(text)] == []
