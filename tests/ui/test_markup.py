from grandtour.draw.markup import Markup, el, join


def test_values_that_compare_equal_are_not_confused_by_the_cache():
    tags = [el("g", x=value) for value in (1, True, 1.0, 0, False, None)]
    assert tags == [f"<g{x}></g>" for x in (' x="1"', ' x=""', ' x="1.0"', ' x="0"', "", "")]


def test_only_markup_goes_unescaped_at_any_depth():
    assert join("<", [Markup("<b>"), (0, None, False, iter("&"))]) == "&lt;<b>0&amp;"
    assert el("i", title=Markup('"')) == '<i title="&quot;"></i>'
