"""Tells what a later release has lost from what it has added."""


def as_recorded(found, recorded):
    """`found` without what later releases may change: new fields, new offers, and their order."""
    if isinstance(found, dict) and isinstance(recorded, dict):
        if "offers" in found and "offers" in recorded:
            found = found | {"offers": [o for o in recorded["offers"] if o in found["offers"]]}
        if "per_36" in recorded and found["games"] < 10:
            # 0.1.0 gave a rate from any number of games.
            assert found["per_36"] is None
            found = found | {"per_36": recorded["per_36"]}
        return {key: as_recorded(found[key], recorded[key]) for key in recorded if key in found}
    if isinstance(found, list) and isinstance(recorded, list) and len(found) == len(recorded):
        return list(map(as_recorded, found, recorded))
    return found
