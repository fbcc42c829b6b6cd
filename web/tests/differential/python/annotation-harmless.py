from dataclasses import dataclass
from typing import List, Optional
@dataclass
class Gear:
    """A gear."""
    teeth: List[int]
    left: Optional["Gear"] = None
    def turn(self, way: "Way", *rest: int) -> list[int]:
        local: Missing = self.teeth
        self.last: Missing = way
        return local
print(Gear([1]).turn(1), Gear([2]))
