class MeaningContract:
    """Needs the fixtures `meaning`, which is off, and `notebook_of`, which saves some texts and gives the notebook."""

    TEXTS = ("keeps bees", "is a mechanic", "plays the cello")
    QUESTION = "who can fix my car?"

    def test_while_it_is_off_it_gives_nothing(self, meaning, notebook_of):
        notebook = notebook_of(self.TEXTS)
        assert not meaning.of(self.QUESTION, self.TEXTS)
        assert not meaning.nearest(self.QUESTION, notebook, 2)
        assert not meaning.standing(notebook)[0]

    def test_each_text_gets_a_score_and_the_same_words_the_highest(self, meaning):
        meaning.turn_on("", lambda *_: None)
        scores = meaning.of(self.TEXTS[1], self.TEXTS)
        assert (len(scores), max(scores)) == (len(self.TEXTS), scores[1])
        assert all(-1.05 <= score <= 1.05 for score in scores)

    def test_it_finds_lines_that_were_saved_since_it_last_looked(self, meaning, notebook_of):
        meaning.turn_on("", lambda *_: None)
        meaning.catch_up(notebook_of(self.TEXTS[:1]))
        found = meaning.nearest(self.QUESTION, notebook := notebook_of(self.TEXTS[1:]), 2)
        assert (len(found), found[0][0].text, meaning.standing(notebook)) == (2, self.TEXTS[1], (True, "", 0))

    def test_it_can_be_turned_off_again(self, meaning):
        meaning.turn_on("", lambda *_: None)
        meaning.turn_off()
        assert not meaning.of(self.QUESTION, self.TEXTS)
