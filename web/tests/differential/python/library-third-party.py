import no_such_package  # error
