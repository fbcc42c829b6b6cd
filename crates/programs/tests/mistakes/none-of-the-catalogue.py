#~ like web/tests/solutions/disks.py
#~ change for j in range(m):↵            if board => for j in range(min(n, m)):↵            if board
#~ problem disks; verdict wrong-answer; no mistake; counterexample tiny; fault erase
