print "7"  # error
