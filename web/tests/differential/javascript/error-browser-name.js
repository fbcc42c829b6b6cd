const line = prompt(); // error
