from __future__ import annotations
def first(gear: List[int]) -> Missing:
    return gear[0]
print(first([1]))
