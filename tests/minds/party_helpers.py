"""Small maps of a leader, Teasel, and its companions, and what happens on them."""


def rabbit(name, x, y, more=""):
    return "rabbit", f'name = "{name}"; at = [{x}, {y}]; player = true; {more}'


def character(key, x, y, more=""):
    return rabbit(key.title(), x, y, f'character = "{key}"; {more}')


def ground(size, blank=".", **tiles):
    """Return the rows of a grid. Each keyword is a sign, or `cover` or `water`, with its tiles."""
    signs = {"cover": '"', "water": "~", "tunnel": "."}
    drawn = {tile: signs.get(sign, sign) for sign, places in tiles.items() for tile in places}
    return ["".join(drawn.get((x, y), blank) for x in range(size[0])) for y in range(size[1])]


def burrow(rows):
    return "burrow = '''\n{}\n'''".format("\n".join(rows))


def act(game, *actions):
    return [event for action in actions for event in game.act(action)]


def done_by(events, who):
    return [event for event in events if event["type"] == "action" and event["who"] == who]


def verbs(events, who):
    return [event["verb"] for event in done_by(events, who)]


def said(events, who=None):
    lines = (event for event in events if event["type"] == "say")
    return [line["text"] for line in lines if who in (None, line["who"])]


def member(game, name):
    return next(each for each in game.view().party if each.name == name)


def wait_until(game, name, behaviour, action="wait", turns=40):
    """Repeat an action until a companion shows a behaviour, and return the events."""
    events = []
    for _ in range(turns):
        events += game.act(action)
        if member(game, name).behaviour == behaviour:
            return events
    raise AssertionError(f"{name} never began to {behaviour}")
