from concurrent.futures import ThreadPoolExecutor

KEY, OTHER_KEY = bytes(range(32)), bytes(range(32, 64))


class KeyStoreContract:
    """Needs the fixture `open_keystore`: a function that gives a new keystore on the same, at first empty, place."""

    def test_there_is_no_key_at_first(self, open_keystore):
        assert open_keystore().load() is None

    def test_a_kept_key_is_there_for_the_next_process(self, open_keystore):
        assert open_keystore().keep_first(KEY) == KEY
        assert open_keystore().load() == KEY

    def test_a_key_is_never_overwritten(self, open_keystore):
        open_keystore().keep_first(KEY)
        assert open_keystore().keep_first(OTHER_KEY) == KEY
        assert open_keystore().load() == KEY

    def test_racing_callers_agree_on_one_key(self, open_keystore):
        with ThreadPoolExecutor(8) as pool:
            kept = set(pool.map(lambda n: open_keystore().keep_first(bytes([n]) * 32), range(8)))
        assert kept == {open_keystore().load()}

    def test_a_replaced_key_is_there_for_every_process(self, open_keystore):
        running = open_keystore()
        running.keep_first(KEY)
        open_keystore().replace(OTHER_KEY)
        assert running.load() == OTHER_KEY
        assert open_keystore().keep_first(KEY) == OTHER_KEY

    def test_replacing_needs_no_earlier_key(self, open_keystore):
        open_keystore().replace(KEY)
        assert open_keystore().load() == KEY

    def test_a_reader_finds_a_whole_key_while_it_is_replaced(self, open_keystore):
        open_keystore().keep_first(KEY)
        with ThreadPoolExecutor(2) as pool:
            writers = [pool.submit(open_keystore().replace, key) for key in (OTHER_KEY, KEY) * 4]
            while not all(writer.done() for writer in writers):
                assert open_keystore().load() in (KEY, OTHER_KEY)
        assert [writer.exception() for writer in writers] == [None] * 8

    def test_its_place_is_told_without_the_key(self, open_keystore):
        keystore = open_keystore()
        keystore.keep_first(KEY)
        assert keystore.place
        assert KEY.hex() not in keystore.place
