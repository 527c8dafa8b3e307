"""Small deck files, and a way to wait for the library's thread."""

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 90"><circle r="{}" fill="red"/></svg>'

# Boards, or questions whose first answer is the right one
TWO_WAYS = (
    "Question,Answer 1,Answer 2,Answer 3\n"
    "Best in a pie?,Apple,Pear,Plum\nFor cutting wood?,Saw,Drill,File\nIt barks?,Dog,Cat,Fish\n"
)


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def survey_csv(count=3, topic="shed"):
    rows = (
        f"Name something in {topic} number {n},{answer},{points}\n"
        for n in range(count)
        for answer, points in (("Spade", 50), ("Rake", 30), ("Spider", 10))
    )
    return "question,answer,points\n" + "".join(rows)


def picture_deck(folder, name="Shapes"):
    """A deck with a part and a picture."""
    put(folder / "parts/art/dot.svg", SVG.format(40))
    questions = ",".join(f'{{ question = "What is in corner {n}?", answer = "Dot {n}" }}' for n in range(4))
    card = f'kind = "picture"\ntitle = "Corners"\npicture = "art/dot.svg"\nquestions = [{questions}]\n'
    put(folder / "parts/one.toml", f'format = 1\ngame = "trail"\n[[card]]\n{card}')
    return put(
        folder / "shapes.toml", f'format = 1\ngame = "trail"\nname = "{name}"\ninclude = ["parts/one.toml"]\n'
    )
