# input: 7
# prints: start
# prints: 7
from pathlib import Path
print("start")
text = (Path(__file__).parent / "in.txt").read_text()  # blocker: local-file
print(text.strip())
