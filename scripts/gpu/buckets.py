"""Ways of sorting a side's view by its general and guards, as a network's file carries them."""

COUNTS = (1, 3, 4, 8, 12)
HOME = 4


def bucket(count: int, general: int, advisors: int, elephants: int) -> int:
    """As `Buckets::new` in the engine."""
    places, file = (4 if count >= 4 else 1), general % 9
    place = 0 if general == HOME else 3 if general == 90 or file == 4 else 1 if file < 4 else 2
    weakness = 1 if advisors < 2 else 2 if elephants < 2 else 0
    return place % places + places * (weakness % (count // places))


def table(count: int) -> bytes:
    return bytes(bucket(count, it // 9, it // 3 % 3, it % 3) for it in range(91 * 9))
