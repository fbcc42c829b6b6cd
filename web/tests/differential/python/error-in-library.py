import statistics
print(statistics.mean([]))  # error
