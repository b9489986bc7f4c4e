"""The set-up screen, made from a game's own description of its options."""

from grandtour.core.options import Choice
from grandtour.draw.drawing import AnyDrawing
from grandtour.draw.markup import Content, Markup, el
from grandtour.games import drawing_for
from grandtour.ui.assets import cover_path
from grandtour.ui.editor_state import blank_draft
from grandtour.ui.screens.fields import file_button, option_row, radio, seat_row, switch
from grandtour.ui.screens.widgets import action, bar, glyph, rules_tool
from grandtour.ui.setup_form import BY_LINK, COMPUTER, HERE, OWN, SetupForm
from grandtour.ui.state import EDIT, LEARN


def setup(form: SetupForm) -> Markup:
    about, drawing = form.kind.about, drawing_for(form.rules)
    intro = el(
        "section",
        _cover(form),
        el(
            "p",
            form.uses_file and f"That is your own. The game itself is {about.title}. ",
            about.credit,
            " This edition is unofficial.",
            cls="note",
        ),
        el(
            "p",
            el("a", "New to it? Learn by playing", href=f"#{LEARN}{form.game}", cls="button small"),
        ),
        cls="intro",
    )
    fields = el(
        "form",
        _players(form, drawing),
        _presets(form),
        _variants(form),
        el("div", form.rules_are_as_chosen and drawing.setup_notes(), cls="note prose"),
        el(
            "div",
            el("p", form.problem, cls="warning", role="alert", hidden=not form.problem),
            el(
                "div",
                el(
                    "button",
                    "Start game",
                    type="submit",
                    cls="button primary",
                    disabled=bool(form.problem),
                ),
                action("host", glyph("seats"), "Invite friends", disabled=bool(form.problem)),
                cls="row",
            ),
            cls="start",
        ),
        data_submit="start",
        data_edit=True,
        cls="card",
    )
    return el(
        "div",
        bar(about.title, rules_tool()),
        el("main", intro, fields, cls="setup"),
        id=f"setup-{form.game}",
        cls=f"game-{form.game}",
    )


def _cover(form: SetupForm) -> Content:
    if form.option and form.uses_file:
        picture = el("figure", blank_draft(form.game).holding(form.file).picture())
        return picture, el("p", el("bdi", form.option.show(form.file)), cls="lead")
    picture = el("img", src=cover_path(form.game), alt="", width=480, height=280)
    return picture, el("p", form.kind.about.blurb, cls="lead")


def _presets(form: SetupForm) -> Content:
    radios = [
        radio("preset", n, form.follows(preset), el("b", preset.label), el("small", preset.about))
        for n, preset in enumerate(form.kind.presets)
    ]
    if form.option and form.file:
        words = el("b", form.option.show(form.file), dir="auto"), el("small", form.option.about)
        radios.append(radio("preset", OWN, form.uses_file, words, cls="own"))
    return radios and el(
        "fieldset", el("legend", "Game"), el("div", radios, cls="presets"), _own_file(form)
    )


def _own_file(form: SetupForm) -> Content:
    if (option := form.option) is None:
        return None
    editor = glyph("pencil"), f"{option.rival.label} editor"
    templates = (
        action("template", glyph("download"), label, cls="small", data_arg=name)
        for name, label in option.rival.values.items()
    )
    return el(
        "div",
        el(
            "div",
            file_button(f"Load a {option.label.lower()}"),
            el("a", editor, href=f"#{EDIT}{form.game}", cls="button small"),
            cls="row",
        ),
        el("details", el("summary", "Download a template"), el("div", templates, cls="row")),
        cls="own-file",
    )


def _players(form: SetupForm, drawing: AnyDrawing) -> Markup:
    counts = form.kind.about.players
    company = ((HERE, "At this device"), (COMPUTER, "Computer"), (BY_LINK, "By link"))
    return el(
        "fieldset",
        el("legend", "Players"),
        switch("company", "Where the others play", form.company, company),
        len(counts) > 1
        and switch("players", "Number of players", form.players, ((n, n) for n in counts)),
        (
            seat_row(n, drawing.badge(n), form.typed_name(n), form.usual_name(n), form.where[n])
            for n in range(form.players)
        ),
        BY_LINK in form.where[: form.players]
        and form.rules_are_as_chosen
        and el("p", str(drawing.links_to_expect()), cls="note"),
    )


def _variants(form: SetupForm) -> Content:
    """The options, unless the presets already offer all that there is to choose."""
    declared = [option for option in form.kind.declared if option is not form.option]
    presets = form.kind.presets
    only = declared[0] if len(declared) == 1 else None
    if isinstance(only, Choice) and len(presets) == len(only.values):
        return None
    changed = f" · {len(form.chosen)} changed" if form.chosen else ""
    return bool(declared) and el(
        "details",
        el("summary", "Variants", el("span", changed, cls="note")),
        (
            option_row(f"option:{o.name}", o, form.values[o.name], o.matters(form.values))
            for o in declared
        ),
        id="variants",
    )
