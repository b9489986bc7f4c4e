from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grandtour import LinkError
from grandtour.core.bits import BitReader, BitWriter
from grandtour.core.limits import MAX_NUMBER

FIELDS = st.one_of(
    st.tuples(st.just("flag"), st.booleans()),
    st.tuples(st.just("number"), st.integers(0, MAX_NUMBER)),
    st.tuples(st.just("signed"), st.integers(-MAX_NUMBER, MAX_NUMBER)),
    st.tuples(st.just("blob"), st.binary(max_size=5)),
    st.tuples(st.just("text"), st.sampled_from(["", "a", "\0", "李🎲"])),
)


def written(kind, *arguments):
    """One field as 0s and 1s; a last 1 marks where its padding starts."""
    out = BitWriter()
    getattr(out, kind)(*arguments)
    out.flag(True)
    return "".join(f"{byte:08b}" for byte in out.to_bytes()).rstrip("0")[:-1]


def test_the_codes_are_those_of_the_manual():
    assert [written("number", n) for n in range(5)] == ["1", "010", "011", "00100", "00101"]
    assert [written("below", n, 5) for n in range(5)] == ["00", "01", "10", "110", "111"]
    assert written("below", 0, 1) == ""
    assert written("signed", -2) == "1011"
    assert written("text", "A") == "01001000001"


@given(st.lists(FIELDS, max_size=6))
def test_fields_come_back(fields):
    out = BitWriter()
    for kind, value in fields:
        getattr(out, kind)(value)
    bits = BitReader(out.to_bytes())
    assert [(kind, getattr(bits, kind)()) for kind, _ in fields] == fields
    bits.finish()


def test_below_gives_every_value_and_no_other():
    for count in range(1, 40):
        read = {BitReader(bytes([byte])).below(count) for byte in range(256)}
        assert read == set(range(count))
        for value in range(count):
            out = BitWriter()
            out.below(value, count)
            assert BitReader(out.to_bytes()).below(count) == value


@pytest.mark.parametrize(
    "field",
    [
        ("bits", 4, 2),
        ("bits", -1, 2),
        ("below", 3, 3),
        ("below", -1, 3),
        ("number", -1),
        ("number", MAX_NUMBER + 1),
    ],
)
def test_a_value_that_does_not_fit_is_never_written(field):
    with pytest.raises(ValueError, match=str(field[1])):
        written(*field)


@given(st.binary(max_size=12))
def test_any_bits_give_a_number_in_range_or_a_refusal(data):
    with suppress(LinkError):
        assert 0 <= BitReader(data).number() <= MAX_NUMBER


@pytest.mark.parametrize(
    ("data", "kind", "cause"),
    [
        (b"", "flag", "end too early"),
        (bytes(9), "number", "impossible number"),
        (b"\0\0\0\1\xff\xff\xff\xff", "number", "impossible number"),
        (b"\0\0\0\2\0\0\0\0", "blob", "end too early"),
        (b"\x5f\xe0", "text", "unreadable"),
        (b"\0", "finish", "goes on"),
    ],
)
def test_bad_bits_are_refused(data, kind, cause):
    with pytest.raises(LinkError, match=cause):
        getattr(BitReader(data), kind)()


def test_padding_must_be_zero():
    bits = BitReader(b"\x81")
    bits.flag()
    with pytest.raises(LinkError, match="goes on"):
        bits.finish()
