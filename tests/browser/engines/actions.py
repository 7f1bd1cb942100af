"""Input as WebDriver describes it, over HTTP and over BiDi alike."""


def clicking(x, y):
    move = {"type": "pointerMove", "x": x, "y": y, "duration": 0}
    press = [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp")]
    mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
    return [{**mouse, "actions": [move, *press]}]


def typing(text):
    keys = text.replace("\n", "\ue006")
    strokes = [{"type": step, "value": key} for key in keys for step in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": strokes}]
