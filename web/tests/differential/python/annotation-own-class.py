# prints: 1
class Gear:
    def link(self, other: Gear) -> None:  # blocker: undefined-annotation
        print(1)
Gear().link(None)
