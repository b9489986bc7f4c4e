import pytest
from hypothesis import given
from hypothesis import strategies as st

from grandtour.site import SiteError
from grandtour.site.address import public_address


@pytest.mark.parametrize(
    ("text", "address"),
    [
        (" ", ""),
        ("https://example.org", "https://example.org/"),
        ("HTTP://example.org:81/games", "http://example.org:81/games/"),
        ("https://example.org/a/index.html", "https://example.org/a/index.html"),
        ('https://example.org/"><b é', "https://example.org/%22%3E%3Cb%20%C3%A9/"),
        ("http://[::1]/a%20b/", "http://[::1]/a%20b/"),
    ],
)
def test_an_address_is_tidied(text, address):
    assert public_address(text) == address


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("example.org/games", "does not start with https://"),
        ("javascript:alert(1)", "does not start with https://"),
        ("https://", "no valid host"),
        ('https://a"b/', "no valid host"),
        ("https://example.org:port/", "malformed host or port"),
        ("https://me:secret@example.org/", "user name"),
        ("https://example.org/#", "'#'"),
        ("https://example.org/?a=b", "'?'"),
    ],
)
def test_a_bad_address_is_refused_with_the_cause(text, cause):
    with pytest.raises(SiteError) as refusal:
        public_address(text)
    assert cause in str(refusal.value)


@given(st.sampled_from(["", "https://", "https://example.org/"]), st.text())
def test_any_text_is_refused_or_gives_an_address_that_stays_as_it_is(start, rest):
    try:
        address = public_address(start + rest)
    except SiteError:
        return
    assert public_address(address) == address
    assert not set(address) & set('"<> #?')
