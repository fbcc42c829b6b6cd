# prints: 2
def solve():
    def inner() -> Tuple[int]:  # blocker: undefined-annotation
        return 2
    return inner()
print(solve())
