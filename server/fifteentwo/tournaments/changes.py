"""What differs between two states, so that a phone is not sent every pairing again for each result."""

from typing import Any

from fifteentwo.rules.events import JsonObject


def changes_between(before: JsonObject, after: JsonObject) -> JsonObject:
    """The fields that differ. A list that has kept its length becomes an object of its new rows, by index."""
    return {
        name: _change(before.get(name), value) for name, value in after.items() if before.get(name) != value
    }


def _change(before: Any, after: Any) -> Any:
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        return {str(index): row for index, row in enumerate(after) if row != before[index]}
    return after
