from common.language import LANGS
from conf.phrases import phrasebook
from scripts.settings_page import PAGE, page


def test_every_phrase_is_in_every_language():
    assert [key for key, wordings in phrasebook().items() if set(wordings) != set(LANGS)] == []


def test_the_settings_page_is_up_to_date():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run scripts/settings_page.py."
