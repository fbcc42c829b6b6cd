from asyncio import queues
from calendar import c
from ctypes import sizeof
from email.policy import default
from inspect import stack
from multiprocessing import Queue
from pickle import TRUE
from pydoc import visiblename
from socket import socket
from sqlite3 import Row
from ssl import ALERT_DESCRIPTION_ACCESS_DENIED
from tabnanny import check
from termios import VEOF
from tracemalloc import start
from unittest import result
from xml.dom.minidom import Node
from xmlrpc.client import MAXINT
print(7)
