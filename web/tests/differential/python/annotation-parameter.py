# prints: 1
def first(gear: List[int]):  # blocker: undefined-annotation
    return gear[0]
print(first([1]))
