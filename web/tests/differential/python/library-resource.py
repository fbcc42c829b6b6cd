import resource
from resource import RLIMIT_STACK, getrlimit
resource.setrlimit(RLIMIT_STACK, getrlimit(RLIMIT_STACK))
print(7)
