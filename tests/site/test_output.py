import pytest

from grandtour.site import SiteError
from grandtour.site.output import LISTING, write
from grandtour.site.sources import read_tree


def test_a_rebuild_removes_only_what_an_earlier_build_wrote(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write({"a.js": b"1", "old/b.js": b"2", "shared/c.js": b"3"}, tmp_path)
    (tmp_path / "shared/notes").write_bytes(b"mine")
    write({"a.js": b"4"}, tmp_path)
    assert read_tree(tmp_path) == {
        "CNAME": b"mine",
        "a.js": b"4",
        "shared/notes": b"mine",
        LISTING: b"a.js\n",
    }
    assert not (tmp_path / "old").exists()


def test_a_foreign_file_in_the_way_stops_the_build_before_it_writes(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(SiteError, match=r"index\.html was not written by a build"):
        write({"a.js": b"1", "index.html": b"2"}, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"mine"}


def test_a_listing_cannot_reach_outside_its_folder(tmp_path):
    outside = tmp_path / "outside"
    outside.write_bytes(b"mine")
    write({"a.js": b"1"}, tmp_path / "out")
    (tmp_path / "out" / LISTING).write_text(f"../outside\n{outside}\n\na.js\n")
    write({"a.js": b"2"}, tmp_path / "out")
    assert outside.exists()


def test_a_file_in_place_of_the_folder_is_reported(tmp_path):
    (tmp_path / "out").touch()
    with pytest.raises(SiteError, match=r"Cannot write .*out"):
        write({"a.js": b"1"}, tmp_path / "out")
