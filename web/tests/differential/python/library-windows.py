from msvcrt import getch  # error
